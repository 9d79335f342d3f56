// The messages of the banner and its confirmation. The dialogs' are in dialogText.ts.

import { defineMessages } from "../../text";

export const text = defineMessages({
  en: {
    signIn: "Sign in",
    switchTitle: "Switch player?",
    switch: "Switch player",
    linkIsFor: "This link belongs to",
    switchBody: "This device has games of its own, and they will not be carried over. Unless they are on another device too, they will be lost.",
    news: {
      refused: "This device was signed out. Sign in to get your games back.",
      perhapsDeleted: "The connection dropped while deleting. If another device still has your games, delete them there.",
      badLink: "That link no longer works. Get a code from your other device.",
      badCode: "That code no longer works. Get a new one from your other device.",
      arrived: "You are signed in. Your games and streaks are here.",
      left: "You have signed out of this device.",
      deleted: "Everything has been deleted.",
    },
  },
  es: {
    signIn: "Entrar",
    switchTitle: "¿Cambiar de jugador?",
    switch: "Cambiar de jugador",
    linkIsFor: "Este enlace es de",
    switchBody: "Este dispositivo tiene sus propias partidas, que no pasarán al otro jugador. Si no están también en otro dispositivo, se perderán.",
    news: {
      refused: "Se cerró tu sesión aquí. Entra para recuperar tus partidas.",
      perhapsDeleted: "La conexión se cortó al borrar. Si tus partidas siguen en otro dispositivo, bórralas desde allí.",
      badLink: "Ese enlace ya no vale. Pide un código en tu otro dispositivo.",
      badCode: "Ese código ya no vale. Pide otro en tu otro dispositivo.",
      arrived: "Sesión iniciada. Tus partidas y rachas ya están aquí.",
      left: "Has cerrado la sesión en este dispositivo.",
      deleted: "Se ha borrado todo.",
    },
  },
  fr: {
    signIn: "Se connecter",
    switchTitle: "Changer de joueur\u00a0?",
    switch: "Changer de joueur",
    linkIsFor: "Ce lien appartient à",
    switchBody: "Cet appareil a ses propres parties, qui ne seront pas reprises. Si elles ne sont sur aucun autre appareil, elles seront perdues.",
    news: {
      refused: "Appareil déconnecté. Connectez-vous pour retrouver vos parties.",
      perhapsDeleted: "Coupure pendant la suppression. Si un autre appareil a encore vos parties, recommencez depuis celui-là.",
      badLink: "Ce lien n’est plus valable. Demandez un code sur votre autre appareil.",
      badCode: "Ce code n’est plus valable. Demandez-en un nouveau sur votre autre appareil.",
      arrived: "Connexion réussie. Vos parties et vos séries sont là.",
      left: "Vous avez déconnecté cet appareil.",
      deleted: "Tout a été supprimé.",
    },
  },
});
