// Code generated from api/openapi.yaml by "npm run generate". DO NOT EDIT.

export const routes = {
  /** Start a game */
  createGame: "POST /games",
  /** Read a game */
  getGame: "GET /games/{id}",
  /** Make a guess */
  makeGuess: "POST /games/{id}/guesses",
  /** Give up */
  resignGame: "POST /games/{id}/resign",
  /** Ask for the best next guess */
  takeHint: "POST /games/{id}/hints",
  /** Review a finished game */
  analyseGame: "GET /games/{id}/analysis",
  /** Learn what a finished game's word means */
  defineSecret: "GET /games/{id}/definition",
  /** Become a player */
  createPlayer: "POST /players",
  /** See whose token this is */
  getPlayer: "GET /players/me",
  /** Change your name */
  renamePlayer: "PATCH /players/me",
  /** Delete everything */
  deletePlayer: "DELETE /players/me",
  /** Replace a leaked token */
  replaceToken: "POST /players/me/token",
  /** Get a code that signs another device in */
  createPairingCode: "POST /players/me/pairing-codes",
  /** Sign this device in */
  signIn: "POST /sign-in",
  /** See whom a code or a passkey would sign in */
  checkCredentials: "POST /sign-in/check",
  /** Begin to sign in with a passkey */
  beginPasskeySignIn: "POST /sign-in/passkey-options",
  /** See where you are signed in */
  listDevices: "GET /players/me/devices",
  /** Sign a device out */
  signOutDevice: "DELETE /players/me/devices/{id}",
  /** Get a code that signs you in without another device */
  createRecoveryCode: "POST /players/me/recovery-code",
  /** End your recovery code */
  deleteRecoveryCode: "DELETE /players/me/recovery-code",
  /** Begin to save a passkey */
  beginPasskey: "POST /players/me/passkeys/options",
  /** Save a passkey */
  addPasskey: "POST /players/me/passkeys",
  /** List your passkeys */
  listPasskeys: "GET /players/me/passkeys",
  /** End a passkey */
  deletePasskey: "DELETE /players/me/passkeys/{id}",
  /** Keep this browser's token in a cookie */
  setCookie: "PUT /browser/cookies/{name}",
  /** Get this browser's token back from its cookie */
  redeemCookie: "POST /browser/cookies/{name}",
  /** Remove this browser's cookie */
  removeCookie: "DELETE /browser/cookies/{name}",
  /** Page through the challenges that you made */
  listPuzzles: "GET /players/me/puzzles",
  /** Download all your data */
  exportPlayer: "GET /players/me/export",
  /** Page through your games */
  listGames: "GET /players/me/games",
  /** Read your statistics */
  getStatistics: "GET /players/me/stats",
  /** Read your statistics in every language */
  listStatistics: "GET /players/me/stats/languages",
  /** Make a challenge */
  createPuzzle: "POST /puzzles",
  /** Find the daily puzzle */
  getDaily: "GET /puzzles/daily",
  /** See a calendar of dailies */
  listDailies: "GET /puzzles/dailies",
  /** Read a puzzle */
  getPuzzle: "GET /puzzles/{id}",
  /** Delete a challenge that you made */
  deletePuzzle: "DELETE /puzzles/{id}",
  /** See how everyone did */
  getResults: "GET /puzzles/{id}/results",
  /** Make a group */
  createGroup: "POST /groups",
  /** Join a group */
  joinGroup: "POST /groups/join",
  /** List your groups */
  listMyGroups: "GET /players/me/groups",
  /** Read a group */
  getGroup: "GET /groups/{id}",
  /** Rename a group that you own */
  renameGroup: "PATCH /groups/{id}",
  /** Delete a group that you own */
  deleteGroup: "DELETE /groups/{id}",
  /** Replace the invite code of a group that you own */
  renewInviteCode: "POST /groups/{id}/invite-code",
  /** Leave a group, or remove a member */
  removeMember: "DELETE /groups/{id}/members/{player_id}",
  /** See a group's table */
  getLeaderboard: "GET /groups/{id}/leaderboard",
  /** See the members' boards for one day */
  getGroupDay: "GET /groups/{id}/days/{date}",
  /** Host a race */
  createRace: "POST /races",
  /** Read a race */
  getRace: "GET /races/{id}",
  /** Join a race */
  joinRace: "POST /races/{id}/join",
  /** Leave a race before it starts */
  leaveRace: "POST /races/{id}/leave",
  /** Start the countdown */
  startRace: "POST /races/{id}/start",
  /** End a race now */
  endRace: "POST /races/{id}/end",
  /** Remove a racer for good */
  removeRacer: "DELETE /races/{id}/racers/{player_id}",
  /** Race again */
  rematchRace: "POST /races/{id}/rematch",
  /** Make a word list */
  createList: "POST /lists",
  /** See what a list would hold, and store nothing */
  previewList: "POST /list-previews",
  /** List your word lists */
  listMyLists: "GET /players/me/lists",
  /** Read a list that you made */
  getList: "GET /lists/{code}",
  /** Replace the words of a list that you made */
  replaceList: "PUT /lists/{code}",
  /** Delete a list that you made */
  deleteList: "DELETE /lists/{code}",
  /** See how everyone did on a list that you made */
  getListReport: "GET /lists/{code}/report",
  /** See how far you are through a player's list */
  getListProgress: "GET /lists/{code}/progress",
  /** Tell the editor about a word */
  reportWord: "POST /word-reports",
  /** Play a whole game at once */
  simulateGame: "POST /simulations",
  /** See what can be played */
  listLanguages: "GET /languages",
  /** See one language or list, even one that is not on offer */
  getLanguage: "GET /languages/{code}",
  /** See what this site calls itself */
  getSite: "GET /site",
  /** Check that the process is alive */
  checkHealth: "GET /healthz",
  /** Check that games can be served */
  checkReadiness: "GET /readyz",
  /** Download this description as JSON */
  getSpecAsJson: "GET /openapi.json",
};

export const operatorRoutes = {
  /** See the dailies' words, and how each day went */
  listSchedule: "GET /admin/dailies",
  /** Choose a day's word */
  scheduleDaily: "PUT /admin/dailies/{language}/{date}",
  /** Go back to a drawn word */
  unscheduleDaily: "DELETE /admin/dailies/{language}/{date}",
  /** Make a day break no streak */
  voidDaily: "PUT /admin/dailies/{language}/{date}/void",
  /** Make a void day count again */
  unvoidDaily: "DELETE /admin/dailies/{language}/{date}/void",
  /** Read a paste of dailies */
  readSheet: "POST /admin/sheets",
  /** Count each day's new and returning players */
  getAudience: "GET /admin/audience",
  /** List the words that you have corrected */
  listCorrections: "GET /admin/words",
  /** Accept a word, make it an answer, or block it */
  correctWord: "PUT /admin/words/{language}/{word}",
  /** See the reported words and the most refused guesses */
  listWordReports: "GET /admin/word-reports",
  /** Settle a word with no change */
  dismissWord: "DELETE /admin/word-reports/{language}/{word}",
  /** Find lists */
  findLists: "GET /admin/lists",
  /** See what a list of yours would hold, and store nothing */
  previewOperatorList: "POST /admin/list-previews",
  /** Read any list, even a player's */
  getAnyList: "GET /admin/lists/{code}",
  /** Make or replace a list that everyone is offered, or correct a player's */
  putList: "PUT /admin/lists/{code}",
  /** Delete any list */
  removeList: "DELETE /admin/lists/{code}",
  /** Check words before scheduling them */
  checkWords: "POST /admin/word-checks",
  /** Find players */
  findPlayers: "GET /admin/players",
  /** Read a player */
  inspectPlayer: "GET /admin/players/{id}",
  /** Rename, lock or ban a player */
  moderatePlayer: "PATCH /admin/players/{id}",
  /** Delete a player */
  removePlayer: "DELETE /admin/players/{id}",
  /** Download a player's data */
  exportAnyPlayer: "GET /admin/players/{id}/export",
  /** Give a player who is locked out a recovery code */
  createAnyRecoveryCode: "POST /admin/players/{id}/recovery-code",
  /** Find groups */
  findGroups: "GET /admin/groups",
  /** See who is in a group */
  inspectGroup: "GET /admin/groups/{id}",
  /** Rename a group, or choose its owner */
  moderateGroup: "PATCH /admin/groups/{id}",
  /** Delete a group */
  removeGroup: "DELETE /admin/groups/{id}",
};
