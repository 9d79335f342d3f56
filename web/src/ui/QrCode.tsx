import { useMemo } from "react";
import { encode } from "uqr";
import "./qrCode.css";

const QUIET_ZONE = 4;

export function QrCode({ content, label }: { content: string; label: string }) {
  const rows = useMemo(() => encode(content, { ecc: "M", border: QUIET_ZONE }).data, [content]);
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className="qr" role="img" aria-label={label} viewBox={`0 0 ${rows.length} ${rows.length}`} shapeRendering="crispEdges">
      <path d={squares.join("")} />
    </svg>
  );
}
