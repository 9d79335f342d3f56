import { ignoring, timeZone, type CallOptions, type Client, type PlayerStatistics } from "@fivesix/client";

const none = { played: 0, won: 0, distribution: [0, 0, 0, 0, 0, 0], current_streak: 0, max_streak: 0 };
export const NO_STATISTICS: PlayerStatistics = { daily: none, practice: none };

/** Reads by the device's time zone, or by none if the server does not know it. */
export async function inTimeZone<T>(read: (zone?: string) => Promise<T>): Promise<T> {
  return (await ignoring(read(timeZone()), "invalid_request")) ?? read();
}

/** Reads the player's statistics, with streaks by the device's time zone. They are all zero if there is no player yet. */
export async function readStatistics(client: Client, of: { language?: string; board_count?: number }, call?: CallOptions): Promise<PlayerStatistics> {
  await client.ready();
  if (!client.player.get().token) return NO_STATISTICS;
  return inTimeZone((time_zone) => client.getStatistics({ ...of, time_zone }, call));
}
