import { defineMessages } from "../../text";

export const text = defineMessages({
  en: {
    title: "Keep your games safe",
    about: "If you lose this device, a passkey or a recovery code signs you in on a new one, with your streaks.",
    aboutCode: "If you lose this device, a recovery code signs you in on a new one, with your streaks.",
    offer: (days: number) => `${days} days in a row! Keep your streak if you lose this device.`,
    savePasskey: "Save a passkey",
    getCode: "Get a recovery code",
    replaceCode: "Replace the recovery code",
    hasCode: "You have a recovery code. If you replace it, it stops working.",
    outcomes: {
      saved: "Passkey saved. Use it to sign in on a new device.",
      alreadySaved: "This device has your passkey already.",
      notSaved: "No passkey was saved.",
    },
    code: {
      title: "Your recovery code",
      keepIt: "Write it down, or send the link to yourself. It is shown only once. On a new device, choose Sign in and type:",
      warning: "Keep it to yourself: whoever has it can play as you.",
    },
  },
  es: {
    title: "Protege tus partidas",
    about: "Si pierdes este dispositivo, una llave de acceso o un código de recuperación te permite entrar en otro, con tus rachas.",
    aboutCode: "Si pierdes este dispositivo, un código de recuperación te permite entrar en otro, con tus rachas.",
    offer: (days) => `¡${days} días seguidos! Conserva tu racha si pierdes el dispositivo.`,
    savePasskey: "Crear llave de acceso",
    getCode: "Pedir código de recuperación",
    replaceCode: "Cambiar el código",
    hasCode: "Ya tienes un código de recuperación. Si lo cambias, dejará de valer.",
    outcomes: {
      saved: "Llave de acceso guardada. Úsala para entrar en otro dispositivo.",
      alreadySaved: "Este dispositivo ya tiene tu llave de acceso.",
      notSaved: "No se ha guardado ninguna llave de acceso.",
    },
    code: {
      title: "Código de recuperación",
      keepIt: "Apúntalo o envíate el enlace. Solo se muestra una vez. En un dispositivo nuevo, elige Entrar y escribe:",
      warning: "No lo compartas: quien lo tenga podrá jugar en tu nombre.",
    },
  },
  fr: {
    title: "Protéger vos parties",
    about: "Si vous perdez cet appareil, une clé d’accès ou un code de secours vous connecte sur un autre, avec vos séries.",
    aboutCode: "Si vous perdez cet appareil, un code de secours vous connecte sur un autre, avec vos séries.",
    offer: (days) => `${days} jours de suite\u00a0! Gardez votre série si vous perdez cet appareil.`,
    savePasskey: "Créer une clé d’accès",
    getCode: "Obtenir un code de secours",
    replaceCode: "Remplacer le code de secours",
    hasCode: "Vous avez un code de secours. Si vous le remplacez, il cessera de fonctionner.",
    outcomes: {
      saved: "Clé d’accès enregistrée. Elle vous connectera sur un nouvel appareil.",
      alreadySaved: "Cet appareil a déjà votre clé d’accès.",
      notSaved: "Aucune clé d’accès n’a été enregistrée.",
    },
    code: {
      title: "Votre code de secours",
      keepIt: "Notez-le, ou envoyez-vous le lien. Il ne s’affiche qu’une fois. Sur un nouvel appareil, choisissez Se connecter et saisissez\u00a0:",
      warning: "Gardez-le pour vous\u00a0: il permet de jouer en votre nom.",
    },
  },
});
