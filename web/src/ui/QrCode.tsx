import { useEffect, useState } from "react";
import "./qrCode.css";

const QUIET_ZONE = 4;

export function QrCode({ content, label }: { content: string; label: string }) {
  const [rows, setRows] = useState<boolean[][] | null>([]);
  useEffect(() => {
    import("uqr").then(
      ({ encode }) => setRows(encode(content, { ecc: "M", border: QUIET_ZONE }).data),
      // If the encoder cannot be loaded, no code is drawn. The link shown beside it does the same job.
      () => setRows(null),
    );
  }, [content]);

  if (!rows) return null;
  if (rows.length === 0) return <div className="qr" />;
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className="qr" role="img" aria-label={label} viewBox={`0 0 ${rows.length} ${rows.length}`} shapeRendering="crispEdges">
      <path d={squares.join("")} />
    </svg>
  );
}
