import { siteAddress } from "../../lib/site";

export const linkToRace = (id: string) => `${siteAddress()}?race=${id}`;
