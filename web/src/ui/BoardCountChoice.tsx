import { BOARD_COUNTS } from "../lib/boards";
import { common } from "../text/common";
import { Choice, Select } from "./choices";

interface Props {
  value: number;
  onChange: (boardCount: number) => void;
}

const NAMES = BOARD_COUNTS.map(String);

export function BoardCountChoice({ value, hint, onChange }: Props & { hint?: string }) {
  const labels = Object.fromEntries(NAMES.map((name) => [name, name]));
  return <Choice legend={common().boards} options={NAMES} labels={labels} value={String(value)} hint={hint} onChange={(name) => onChange(Number(name))} />;
}

/** The same choice, for where there is little room. */
export const BoardCountSelect = (props: Props) => <Select label={common().boards} options={BOARD_COUNTS.map((value) => ({ value, label: String(value) }))} {...props} />;
