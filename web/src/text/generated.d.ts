// Code generated from web/messages/en.json by "npm run generate". DO NOT EDIT.

declare module "messages:game" {
  export const TEXT_LANGUAGES: import("./index").TextLanguage[];
}

declare module "messages:editor" {
  export const TEXT_LANGUAGES: import("./index").TextLanguage[];
}

declare module "messages:shared/common" {
  export const text: () => {
    close: string;
    cancel: string;
    dismiss: string;
    keepPlaying: string;
    notLoaded: {
      body: string;
      reload: string;
    };
    ephemeral: string;
    notKept: string;
    ownTab: string;
    forgotten: string;
    link: string;
    copy: string;
    copied: string;
    anonymous: string;
    wordList: string;
    seenByAuthor: string;
    clue: string;
    played: string;
    won: string;
    hintsUsed: (count: number) => string;
    difficulties: {
      normal: string;
      hard: string;
      ultra: string;
    };
    marks: {
      correct: string;
      present: string;
      absent: string;
    };
    kinds: {
      daily: string;
      practice: string;
      challenge: string;
      race: string;
    };
    titles: {
      help: string;
      statistics: string;
      settings: string;
      menu: string;
      newGame: string;
      giveUp: string;
      archive: string;
      challenge: string;
      groups: string;
      race: string;
      lists: string;
      pastGames: string;
      player: string;
      results: string;
      review: string;
      boards: string;
    };
    attempts: (count: number) => string;
    boards: string;
    boardCount: (count: number) => string;
    wordsFound: (values: { solved: string | number; count: string | number }) => string;
    wordForEach: (count: string | number) => string;
  };
}

declare module "messages:shared/ui" {
  export const text: () => {
    loading: string;
    retry: string;
    previousMonth: string;
    nextMonth: string;
    distribution: string;
    bar: (values: { attempts: number; wins: string | number }) => string;
  };
}

declare module "messages:game/retries" {
  export const text: () => {
    unreachable: string;
    busy: string;
    blocked: string;
  };
}

declare module "messages:game/problems" {
  export const text: () => {
    unauthorized: string;
    forbidden: string;
    "forbidden name": string;
    banned: string;
    game_not_found: string;
    puzzle_not_found: string;
    group_not_found: string;
    group_full: string;
    too_many_groups: string;
    race_not_found: string;
    race_started: string;
    race_full: string;
    removed_from_race: string;
    race_empty: string;
    race_not_started: string;
    race_not_finished: string;
    game_finished: string;
    game_not_finished: string;
    wrong_turn: string;
    hints_not_allowed: string;
    list_not_found: string;
    too_many_lists: string;
    no_playable_words: string;
    name_not_allowed: string;
    "invalid_request words": string;
    "invalid_request text": string;
    invalid_guess: string;
    not_valid_word: string;
    ignores_clue: string;
    invalid_secret: string;
    invalid_passkey: string;
    body_too_large: string;
    "invalid_request name": string;
    "invalid_request language": string;
    "invalid_request word_length": string;
    "invalid_request max_attempts": string;
    other: string;
    "invalid_request board_count": string;
  };
}

declare module "messages:game/app" {
  export const text: () => {
    newGame: {
      title: string;
      body: string;
      confirm: string;
    };
    giveUp: {
      title: string;
      raceTitle: string;
      body: string;
    };
  };
}

declare module "messages:game/board" {
  export const text: () => {
    labels: {
      board: string;
      row: (number: string | number) => string;
      enteredRow: (number: string | number) => string;
      empty: string;
      deleted: (letter: string | number) => string;
      scored: (values: { number: string | number; word: string | number; letters: string | number }) => string;
      betweenLetters: string;
      keyboard: string;
      enter: string;
      backspace: string;
      boardNumber: (number: string | number) => string;
      found: (values: { correct: string | number; present: string | number }) => string;
      solvedIn: (attempts: string | number) => string;
      unsolved: string;
    };
    end: {
      win: string;
      loss: (secret: string | number) => string;
      lost: string;
      gaveUp: string;
      won: (values: { used: number; most: number }) => string;
      nextWord: string;
    };
    missing: {
      game: {
        title: string;
        body: string;
      };
      list: {
        title: string;
        body: string;
      };
      date: {
        title: string;
        body: string;
      };
    };
    startNewGame: string;
    share: {
      label: string;
      byHand: string;
    };
  };
}

declare module "messages:game/notices" {
  export const text: () => {
    tooShort: string;
    notAWord: string;
    foreignLetter: string;
    alreadyTried: string;
    alreadyEntered: string;
    boardChanged: string;
    dropped: (words: string | number) => string;
    gaveUp: string;
    gaveUpRace: string;
  };
}

declare module "messages:game/clues" {
  export const text: () => {
    must_be_at: (values: { place: number; letter: string | number }) => string;
    must_not_be_at: (values: { place: number; letter: string | number }) => string;
    at_least: (values: { count: number; letter: string | number }) => string;
    at_most: (values: { count: number; letter: string | number }) => string;
  };
}

declare module "messages:game/report" {
  export const text: () => {
    missing: string;
    unfit: string;
    wrong_meaning: string;
    sent: string;
    notSent: string;
  };
}

declare module "messages:game/basics" {
  export const text: () => {
    title: string;
    goal: string;
    legend: {
      correct: string;
      present: string;
      absent: string;
    };
    dismiss: string;
    playedBefore: string;
    signIn: string;
  };
}

declare module "messages:game/help" {
  export const text: () => {
    hiddenWord: string;
    example: {
      hidden: string;
      guess: string;
      feedback: string;
      why: string;
    };
    repeatsTitle: string;
    repeats: string;
    repeatExamples: {
      first: {
        hidden: string;
        guess: string;
        feedback: string;
        why: string;
      };
      second: {
        hidden: string;
        guess: string;
        feedback: string;
        why: string;
      };
    };
    daily: string;
    practice: string;
    coloursTitle: string;
    colours: string;
    openSettings: string;
  };
}

declare module "messages:game/hints" {
  export const text: () => {
    label: string;
    counted: string;
    coming: string;
    use: (word: string | number) => string;
    remaining: (count: number) => string;
    onlyRulesOut: string;
    none: string;
    noneToSuggest: string;
    unknown: string;
  };
}

declare module "messages:game/review" {
  export const text: () => {
    field: string;
    unknown: string;
    start: string;
    narrowed: (values: { before: number; after: number }) => string;
    notNarrowed: string;
    solved: (among: number) => string;
    agreed: string;
    better: (word: string | number) => string;
    skill: string;
    skillIs: string;
    luck: string;
    luckIs: string;
    fieldOfSeveral: string;
  };
}

declare module "messages:game/ending" {
  export const text: () => {
    deleted: string;
    again: string;
    readMore: string;
    practise: string;
    newWord: string;
    streak: string;
    bestStreak: string;
    solvedBy: (share: string | number) => string;
    first: string;
    nobody: string;
    players: (count: number) => string;
    rank: (values: { rank: string | number; players: string | number }) => string;
    beat: (share: string | number) => string;
    comeBack: string;
    notLoaded: string;
  };
}

declare module "messages:game/meaning" {
  export const text: () => {
    label: string;
    wordWas: string;
    notLoaded: string;
    source: (name: string | number) => string;
    partsOfSpeech: {
      noun: string;
      verb: string;
      adjective: string;
      adverb: string;
    };
    wordsWere: string;
    modelWritten: string;
  };
}

declare module "messages:game/daily" {
  export const text: () => {
    language: string;
    none: string;
    standings: {
      won: string;
      lost: string;
      inPlay: string;
      unplayed: string;
    };
    wonIn: (attempts: number) => string;
    counts: string;
    streakRule: string;
  };
}

declare module "messages:game/results" {
  export const text: () => {
    deleted: string;
    yourRank: string;
    beaten: string;
    compared: string;
    yours: (values: { attempts: string | number; hints: string | number }) => string;
    order: string;
    time: string;
    none: string;
    name: string;
    attempts: string;
    lost: string;
    more: (count: string | number) => string;
  };
}

declare module "messages:game/statistics" {
  export const text: () => {
    signedOut: string;
    language: string;
    languageIs: string;
    games: (count: number) => string;
    streakOf: (days: string | number) => string;
    streak: string;
    bestStreak: string;
    withChallenges: string;
    pastGames: {
      none: string;
      noneLikeThat: string;
      kind: string;
      status: string;
      all: {
        kind: string;
        status: string;
        language: string;
      };
      statuses: {
        win: string;
        game_over: string;
        incomplete: string;
      };
      daily: (number: string | number) => string;
      otherKind: string;
      gaveUp: string;
      more: string;
      furtherBack: string;
    };
  };
}

declare module "messages:game/settings" {
  export const text: () => {
    language: string;
    wordLength: string;
    maxAttempts: string;
    difficulty: string;
    difficultyHints: {
      normal: string;
      hard: string;
      ultra: string;
    };
    anyLetters: (count: number) => string;
    anyLettersHint: string;
    appliesNow: string;
    appliesToPuzzle: string;
    appliesNext: string;
    boardStays: (difficulty: string | number) => string;
    practiceTitle: string;
    notForDaily: string;
    displayTitle: string;
    textLanguage: string;
    likeTheGame: string;
    keyboard: string;
    layouts: {
      usual: string;
      qwerty: string;
      azerty: string;
      alphabetical: string;
    };
    theme: string;
    themes: {
      system: string;
      light: string;
      dark: string;
    };
    highContrast: string;
    highContrastHint: string;
    onlyNormal: string;
    aboutBoards: string;
    pickingBoards: string;
  };
}

declare module "messages:game/challengeRules" {
  export const text: () => {
    from: string;
    anonymous: string;
    noHints: string;
    unlisted: string;
    anyLetters: string;
  };
}

declare module "messages:game/challenges" {
  export const text: () => {
    about: string;
    signedOut: string;
    word: string;
    wordHint: string;
    create: string;
    extras: string;
    clueHint: string;
    note: string;
    noteHint: string;
    language: string;
    difficulty: string;
    allowHints: string;
    hintsHint: string;
    oneWord: string;
    notALetter: (letter: string | number) => string;
    wrongLength: (lengths: string | number) => string;
    notListed: string;
    ifKept: string;
    correct: string;
    keep: string;
    made: string;
    expires: (date: string | number) => string;
    invitation: string;
    play: string;
    delete: string;
    deleteTitle: string;
    deleteBody: string;
    yours: string;
    drawn: string;
    played: (count: number) => string;
    more: string;
    words: string;
    wordsHint: string;
  };
}

declare module "messages:game/listPlay" {
  export const text: () => {
    who: string;
    name: string;
    start: string;
    next: string;
    word: (values: { number: string | number; count: string | number }) => string;
    played: (values: { played: string | number; count: string | number }) => string;
    done: (values: { won: string | number; count: string | number }) => string;
  };
}

declare module "messages:game/lists" {
  export const text: () => {
    about: string;
    new: string;
    yours: string;
    played: string;
    words: (count: number) => string;
    qrCode: string;
    linkHint: (count: number) => string;
    edit: string;
    play: string;
    delete: string;
    deleteTitle: string;
    deleteBody: string;
    form: {
      name: string;
      nameExample: string;
      words: string;
      wordsExample: string;
      wordsHint: string;
      chooseFile: string;
      fileProblems: {
        tooLarge: (megabytes: string | number) => string;
        otherFormat: string;
        unreadable: string;
      };
      language: string;
      hints: string;
      hintsHint: string;
      lacks: {
        name: string;
        words: string;
      };
      create: string;
      save: string;
      leave: {
        title: string;
        body: string;
        confirm: string;
      };
    };
    preview: {
      title: string;
      playable: (count: number) => string;
      skipped: (count: number) => string;
      reasons: {
        blocked: string;
        capitalised: string;
        duplicate: string;
        garbled: string;
        has_punctuation: string;
        has_space: string;
        heading: string;
        not_a_word: string;
        other_letter: string;
        too_long: string;
        too_short: string;
      };
    };
    report: {
      title: string;
      empty: string;
      key: string;
      scope: string;
      scopes: {
        current: string;
        all: string;
      };
      found: (guesses: number) => string;
      lost: string;
      inPlay: string;
      lostBy: string;
      refused: string;
      older: string;
      download: string;
    };
  };
}

declare module "messages:game/races" {
  export const text: () => {
    make: {
      about: string;
      timeLimit: string;
      spectator: string;
      spectatorHint: string;
      rulesHint: string;
      create: string;
    };
    yourName: string;
    nameHint: string;
    letters: (count: number) => string;
    anyLetters: string;
    lobby: {
      title: string;
      racers: (count: number) => string;
      host: string;
      join: string;
      orWatch: string;
      leave: string;
      start: string;
      waiting: string;
      stillWaiting: string;
      invitation: string;
      qrCode: string;
      scan: string;
    };
    getReady: string;
    timeLeft: string;
    timeUp: string;
    others: string;
    more: (count: string | number) => string;
    boards: string;
    progress: (values: { rows: string | number; placed: string | number }) => string;
    place: (rank: number) => string;
    yourPlace: (place: string | number) => string;
    solved: string;
    lost: string;
    unsolved: string;
    stillPlaying: (count: number) => string;
    wordComesLater: string;
    watch: string;
    watchOrEnd: string;
    watching: string;
    tooLate: string;
    backToBoard: string;
    backToRace: string;
    over: string;
    youWon: string;
    wins: (name: string | number) => string;
    nobodyWon: string;
    arrivedLate: (words: string | number) => string;
    rematch: string;
    joinRematch: string;
    seeRematch: string;
    rematchGone: string;
    news: {
      countdown: string;
      start: string;
      rematch: string;
    };
    shareTitle: (site: string | number) => string;
    gone: {
      title: string;
      body: string;
      action: string;
    };
  };
}

declare module "messages:game/raceHost" {
  export const text: () => {
    word: {
      label: string;
      hint: string;
      show: string;
      hide: string;
      unlisted: string;
      keep: string;
      next: string;
      chosen: string;
      labelOfSeveral: string;
    };
    remove: {
      title: string;
      question: string;
      body: (name: string | number) => string;
      confirm: string;
    };
    end: {
      open: string;
      question: string;
      body: string;
      confirm: string;
    };
    ended: string;
    removed: {
      title: string;
      body: string;
    };
  };
}

declare module "messages:game/groups" {
  export const text: () => {
    you: string;
    more: string;
    removed: string;
    signedOut: string;
    list: {
      about: string;
      new: string;
      join: string;
    };
    make: {
      name: string;
      language: string;
      spectator: string;
      spectatorHint: string;
      lacksName: string;
      create: string;
    };
    invite: {
      open: string;
      title: string;
      qrCode: string;
      warning: string;
      message: (group: string | number) => string;
    };
    join: {
      title: string;
      about: string;
      code: string;
      name: string;
      joiningAs: string;
      submit: string;
      lacksName: string;
      malformed: string;
      deadCode: string;
      deadLink: string;
      brokenLink: string;
    };
    elsewhere: {
      question: string;
      offer: string;
      title: string;
      about: string;
      signIn: string;
      orOpen: string;
    };
    periods: {
      legend: string;
      names: {
        day: string;
        week: string;
        month: string;
        year: string;
      };
      recent: {
        day: {
          current: string;
          previous: string;
        };
        week: {
          current: string;
          previous: string;
        };
        month: {
          current: string;
          previous: string;
        };
        year: {
          current: string;
        };
      };
      earlier: string;
      later: string;
    };
    day: {
      play: string;
      finished: (values: { count: number; members: number }) => string;
      coloursOnly: string;
      playing: string;
      unfinished: string;
      yetToPlay: string;
      didNotPlay: string;
      nobodyYet: string;
      nobody: string;
      noMembers: string;
    };
    table: {
      name: string;
      pointsTitle: string;
      points: (count: number) => string;
      others: (count: number) => string;
      empty: string;
      rule: (points: string | number) => string;
    };
    members: {
      title: string;
      count: (count: number) => string;
      owner: string;
      spectating: string;
      search: string;
      noneFound: string;
    };
    rename: {
      open: string;
      title: string;
      confirm: string;
    };
    renew: {
      open: string;
      title: string;
      body: string;
      confirm: string;
    };
    remove: {
      title: string;
      body: (name: string | number) => string;
      confirm: string;
    };
    leave: {
      open: string;
      title: string;
      body: string;
      asOwner: string;
      asLast: string;
      confirm: string;
    };
    delete: {
      open: string;
      title: string;
      body: string;
      confirm: string;
    };
    ending: {
      rank: (values: { rank: number; finished: number }) => string;
      unfinished: (count: number) => string;
      others: (count: number) => string;
      fromArchive: string;
      late: string;
      notLoaded: string;
    };
  };
}

declare module "messages:game/playerBanner" {
  export const text: () => {
    signIn: string;
    switchTitle: string;
    switch: string;
    carryTitle: string;
    carry: string;
    carryBody: string;
    signsInAs: string;
    switchBody: string;
    news: {
      refused: string;
      perhapsDeleted: string;
      badLink: string;
      badCode: string;
      badRecoveryCode: string;
      boardStays: string;
      already: string;
      arrived: string;
      left: string;
      deleted: string;
    };
  };
}

declare module "messages:game/player" {
  export const text: () => {
    pair: string;
    enterCode: string;
    recovery: string;
    devices: string;
    download: string;
    delete: string;
    deleteTitle: string;
    deleteBody: string;
    nothingYet: string;
    signedOut: {
      title: string;
      body: string;
      wayBack: string;
      ifRestarted: string;
      carryOn: string;
    };
    pairing: {
      title: string;
      steps: string;
      qrCode: string;
      runsOut: (time: string | number) => string;
      warning: string;
      ranOut: string;
      renew: string;
      done: string;
    };
    signIn: {
      title: string;
      passkey: string;
      steps: string;
      code: string;
      submit: string;
      refusals: {
        malformed: string;
        badCode: string;
        badRecoveryCode: string;
        badPasskey: string;
        noPasskey: string;
        already: string;
      };
    };
  };
}

declare module "messages:game/playerName" {
  export const text: () => {
    name: string;
    hint: string;
    save: string;
    saved: string;
    prompts: {
      results: string;
      challenge: string;
      group: string;
    };
    decline: string;
    shownAs: string;
  };
}

declare module "messages:game/devices" {
  export const text: () => {
    here: string;
    other: string;
    on: string;
    since: (moment: string | number) => string;
    signOut: string;
    remove: string;
    otherTitle: string;
    otherBody: (values: { name: string | number; moment: string | number }) => string;
    otherDone: string;
    hereTitle: string;
    hereBody: string;
    lastBody: string;
    passkey: {
      name: string;
      title: string;
      warning: string;
      done: string;
    };
    code: {
      name: string;
      title: string;
      warning: string;
      done: string;
    };
    elsewhere: {
      name: string;
      title: string;
      warning: string;
      endsRecovery: string;
      done: string;
    };
  };
}

declare module "messages:game/recovery" {
  export const text: () => {
    title: string;
    about: string;
    aboutCode: string;
    offer: (days: string | number) => string;
    offerCode: string;
    savePasskey: string;
    getCode: string;
    replaceCode: string;
    replaceWarning: string;
    replace: string;
    hasPasskey: string;
    hasCode: string;
    outcomes: {
      saved: string;
      alreadySaved: string;
      notSaved: string;
    };
    code: {
      title: string;
      keepIt: string;
      warning: string;
    };
  };
}

declare module "messages:editor/shell" {
  export const text: () => {
    documentTitle: (site: string | number) => string;
    editor: string;
    sections: string;
    tabs: {
      dailies: string;
      words: string;
      lists: string;
      people: string;
      audience: string;
    };
    enterKey: string;
    about: string;
    keyChanged: string;
    keyReplaced: string;
    workStays: string;
    lock: string;
    textLanguage: string;
    partWay: {
      title: string;
      about: string;
      confirm: string;
      cancel: string;
    };
  };
}

declare module "messages:editor/common" {
  export const text: () => {
    language: string;
    back: string;
    preview: string;
    search: string;
    find: string;
    more: string;
    name: string;
    rename: string;
    delete: string;
    deleteForGood: string;
    noName: string;
    asTable: string;
    plot: (title: string | number) => string;
    key: {
      label: string;
      hint: string;
      unlock: string;
      wrong: string;
    };
    sheet: {
      label: string;
      choose: string;
      formats: string;
      empty: string;
      problems: {
        tooLarge: (megabytes: string | number) => string;
        otherFormat: string;
        unreadable: string;
      };
    };
    skipped: {
      title: (count: number) => string;
      line: (line: string | number) => string;
      others: (count: number) => string;
      reasons: {
        blocked: string;
        capitalised: string;
        duplicate: string;
        garbled: string;
        has_punctuation: string;
        has_space: string;
        heading: string;
        not_a_word: string;
        other_letter: string;
        too_long: string;
        too_short: string;
      };
      otherReason: string;
    };
    noAnswer: string;
    trouble: string;
    inDoubt: string;
    refused: (detail: string | number) => string;
    problems: {
      unauthorized: string;
      rate_limited: string;
      not_found: string;
      body_too_large: string;
      puzzle_in_play: string;
      puzzle_not_found: string;
      player_not_found: string;
      group_not_found: string;
      list_not_found: string;
      too_many_lists: string;
      no_playable_words: string;
      name_not_allowed: string;
      "invalid_request name": string;
      "invalid_request owner_id": string;
      "invalid_request language": string;
      "invalid_request date": string;
      "invalid_request clue": string;
      "invalid_request note": string;
      "invalid_request link": string;
      word_taken: string;
    };
  };
}

declare module "messages:editor/dailies" {
  export const text: () => {
    title: (language: string | number) => string;
    showWords: string;
    hideWords: string;
    paste: string;
    kinds: {
      scheduled: string;
      drawn: string;
      empty: string;
    };
    emptyLegend: string;
    void: string;
    plays: (values: { count: number; rounded: string | number }) => string;
    month: {
      title: string;
      unplayed: string;
      playsPlot: string;
      winsPlot: string;
    };
    figures: {
      day: string;
      plays: string;
      begun: string;
      finished: string;
      winRate: string;
    };
    day: {
      heading: (values: { number: string | number; language: string | number }) => string;
      opens: (when: string | number) => string;
      opened: (when: string | number) => string;
      scheduled: string;
      drawn: string;
      empty: string;
      showWord: string;
      hideWord: string;
      replaced: (values: { count: number; word: string | number }) => string;
      replacedHidden: (count: number) => string;
      word: string;
      newWord: string;
      set: string;
      replace: string;
      wasSet: string;
      use: (word: string | number) => string;
      useIt: string;
      replaceNow: string;
      keepTexts: string;
      keepTextsHint: string;
      clear: string;
      clearTitle: string;
      clearAbout: string;
      clearConfirm: string;
      wasCleared: string;
      void: string;
      voidHint: string;
      wasVoided: string;
      wasUnvoided: string;
      words: string;
    };
    extras: {
      title: string;
      has: {
        clue: string;
        note: string;
        link: string;
        noHints: string;
      };
      hasNone: string;
      clueHint: string;
      noteHint: string;
      linkHint: string;
      noHintsHint: string;
      wordChanged: string;
      save: string;
      saved: string;
      savedWithoutHints: string;
    };
    ranking: {
      title: string;
      about: string;
      line: (values: { rank: string | number; attempts: number; time: string | number }) => string;
    };
    flags: {
      unusable: string;
      typo: string;
      blocked: string;
      repeat: string;
      hasWord: string;
      hasTexts: string;
      inPlay: string;
      past: string;
      date: string;
    };
    reasons: {
      letters: string;
      length: (values: { lengths: string | number; length: string | number }) => string;
      tooEarly: string;
      tooLate: string;
      dateTaken: string;
      guessTaken: string;
      unreadableDate: (written: string | number) => string;
      missingDate: string;
      typo: string;
      blocked: string;
      alsoPasted: (date: string | number) => string;
      alsoUsed: (dates: string | number) => string;
      alsoUsedOften: (values: { count: string | number; latest: string | number }) => string;
      inPlay: (count: number) => string;
      replacesScheduled: string;
      replacesDrawn: string;
      dropsTexts: string;
      replacesTexts: string;
      past: string;
    };
  };
}

declare module "messages:editor/paste" {
  export const text: () => {
    form: {
      title: (language: string | number) => string;
      hint: (days: string | number) => string;
      firstDay: string;
      firstDayHint: string;
      unreadable: (days: string | number) => string;
      wordsEach: (count: string | number) => string;
    };
    preview: {
      title: (count: number) => string;
      about: string;
      ownDates: string;
      noFlags: string;
      doubtful: (count: number) => string;
      unusable: (count: number) => string;
      onlyFlagged: string;
      tickFlagged: string;
      inPlay: (count: number) => string;
      typos: (count: number) => string;
      blocked: (count: number) => string;
      set: (count: number) => string;
    };
    alreadySet: string;
    report: {
      running: string;
      finished: string;
      unfinished: string;
      progress: string;
      keepOpen: string;
      setCount: (values: { chosen: number; set: number }) => string;
      notSetCount: (count: number) => string;
      inDoubtCount: (count: number) => string;
      leftOutCount: (count: number) => string;
      stop: string;
      back: string;
      leave: string;
      finish: string;
      checkAgain: string;
      set: string;
      leftOut: string;
      waiting: string;
      notSet: string;
      refused: (reason: string | number) => string;
      inDoubt: string;
    };
  };
}

declare module "messages:editor/words" {
  export const text: () => {
    title: string;
    word: string;
    hint: string;
    actions: {
      guess: string;
      answer: string;
      blocked: string;
      default: string;
      dismiss: string;
    };
    stopDrawing: string;
    unblock: string;
    actionOn: (values: { action: string | number; word: string | number }) => string;
    statuses: {
      guess: string;
      answer: string;
      blocked: string;
      none: string;
    };
    now: {
      guess: (word: string | number) => string;
      answer: (word: string | number) => string;
      blocked: (word: string | number) => string;
      none: (word: string | number) => string;
    };
    dismissed: (word: string | number) => string;
    notAWord: string;
    noSuchLength: string;
    onlyAnswer: string;
    reports: {
      title: string;
      about: string;
      none: string;
      missing: (count: number) => string;
      unfit: (count: number) => string;
      wrong_meaning: (count: number) => string;
      refusals: (count: number) => string;
    };
    corrections: {
      title: string;
      none: string;
    };
  };
}

declare module "messages:editor/lists" {
  export const text: () => {
    whose: string;
    owners: {
      operator: string;
      players: string;
    };
    operator: {
      noMatch: string;
      all: (count: number) => string;
      some: (count: number) => string;
      hint: string;
      none: string;
    };
    players: {
      noMatch: string;
      all: (count: number) => string;
      some: (count: number) => string;
      hint: string;
      none: string;
    };
    turnedOff: string;
    new: string;
    size: (count: number) => string;
    others: (count: number) => string;
    changed: (date: string | number) => string;
    linkHint: string;
    edit: string;
    author: string;
    delete: {
      title: string;
      warning: (name: string | number) => string;
      done: string;
      alreadyGone: string;
    };
    form: {
      editTitle: (name: string | number) => string;
      wordsHint: string;
      code: string;
      codeHint: string;
      codeTaken: string;
      lacksName: string;
      base: string;
      hints: string;
      hintsHint: string;
      unreadable: string;
    };
    preview: {
      title: (count: number) => string;
      replaces: string;
      save: string;
      saved: (values: { count: number; name: string | number }) => string;
    };
  };
}

declare module "messages:editor/people" {
  export const text: () => {
    show: string;
    kinds: {
      players: string;
      groups: string;
    };
    players: {
      hint: string;
      none: string;
      noMatch: string;
      all: (count: number) => string;
      some: (count: number) => string;
    };
    player: {
      title: string;
      guest: (idEnd: string | number) => string;
      bannedBadge: string;
      lockedBadge: string;
      externalId: string;
      noExternalId: string;
      id: string;
      renameHint: string;
      renamed: string;
      nameRemoved: string;
      lock: string;
      lockHint: string;
      locked: string;
      unlocked: string;
      ban: string;
      banHint: string;
      banned: string;
      unbanned: string;
      export: string;
    };
    deletePlayer: {
      title: string;
      named: (name: string | number) => string;
      guest: string;
      banGoes: string;
      done: string;
      alreadyGone: string;
    };
    recovery: {
      open: string;
      title: string;
      about: string;
      warning: string;
      confirm: string;
      made: (code: string | number) => string;
    };
    groups: {
      hint: string;
      none: string;
      noMatch: string;
      all: (count: number) => string;
      some: (count: number) => string;
    };
    group: {
      size: (count: number) => string;
      renameHint: string;
      lacksName: string;
      renamed: string;
      members: string;
      owner: string;
      spectator: string;
      cannotSignIn: string;
      makeOwner: string;
      makeOwnerOf: (name: string | number) => string;
      newOwner: (name: string | number) => string;
    };
    deleteGroup: {
      title: string;
      warning: (name: string | number) => string;
      done: string;
      alreadyGone: string;
    };
  };
}

declare module "messages:editor/audience" {
  export const text: () => {
    title: string;
    about: string;
    span: string;
    spans: {
      month: string;
      quarter: string;
      year: string;
    };
    nobody: string;
    plot: string;
    perDay: string;
    newInAll: string;
    returningShare: string;
    day: string;
    players: string;
    new: string;
    returning: string;
    download: string;
  };
}
