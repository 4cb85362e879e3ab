// The page's own words, in the handheld's language. The translations are model-made.

const TEXTS = {
  en: {
    share: "Send the link", linkCopied: "The link is copied. Paste it into a message.",
    linkByHand: "Copy the link above, and paste it into a message.",
    linkDamaged: "That link is damaged or cut short. Ask for it again.",
    linkNewer: "That link is from a newer version. Reload the page, and open it again.",
    move: "Move", a: "OK", b: "Back", x: "Action", y: "Menu",
    up: "Up", down: "Down", left: "Left", right: "Right", screen: "The handheld's screen",
    records: "Records",
    about: "Your games are saved in this browser. A record is a text file: keep it, or send it to a friend.",
    current: "in progress", finished: "finished game", replaced: "set aside", damaged: "damaged save",
    edited: "edited save", asleep: "Asleep. Tap, or press any button.",
    crash: "Error log", download: "Download", open: "Open",
    choose: "Open a file…", paste: "Type or paste a record",
    starting: "Starting…", failed: "The game has stopped. Reload the page.",
    elsewhere: "The game is being played in another tab. Tap, or press any button, to go on here.",
    unsaved: "This browser won't keep your saves. Download the record before you close the page.",
    credit: "Sushi Bento is a game by a_boost games (2020). This version is unofficial.",
    licences: "Licences", install: "Install on a handheld",
    drawn: "Show the buttons", renewed: "A new version is ready. Your games are kept.", reload: "Start it",
    backup: "Download everything", ownSet: "your own set", ownLanguage: "Your own language", remove: "Remove",
    kinds: "You can open a record, a set, a language, or everything that you downloaded in another browser.",
    chosen: "New games use your set.", partly: "Your language is in use. Texts that stay in English: {0}.",
    restored: "The games and progress in that file have been added to yours.",
    details: "Details", bento: "Sushi Bento", cubes: "Cubes",
    unread: "Your own set or language can't be read, so the game goes on without it. Open its file again.",
  },
  ja: {
    share: "リンクを おくる", linkCopied: "リンクを コピーしました。メッセージに はりつけてください。",
    linkByHand: "うえの リンクを コピーして、メッセージに はりつけてください。",
    linkDamaged: "リンクが こわれているか、とちゅうで きれています。もういちど おくってもらってください。",
    linkNewer: "あたらしい バージョンの リンクです。ページを よみこみなおして、もういちど ひらいてください。",
    move: "うごかす", a: "けってい", b: "もどる", x: "アクション", y: "メニュー",
    up: "うえ", down: "した", left: "ひだり", right: "みぎ", screen: "ゲームきの がめん",
    records: "きろく",
    about: "ゲームは この ブラウザに ほぞんされます。きろくは テキストファイルで、ともだちにも おくれます。",
    current: "とちゅう", finished: "おわった ゲーム", replaced: "とっておいた ゲーム", damaged: "こわれた セーブ",
    edited: "かきかえた セーブ", asleep: "おやすみちゅう。 タッチか ボタンで おきるよ。",
    crash: "エラーの きろく", download: "ダウンロード", open: "ひらく",
    choose: "ファイルを ひらく…", paste: "きろくを かく・はりつける",
    starting: "じゅんびちゅう…", failed: "ゲームが とまりました。ページを よみこみなおしてください。",
    elsewhere: "べつの タブで あそんでいます。タッチか ボタンで ここで つづけます。",
    unsaved: "この ブラウザでは ほぞんできません。とじる まえに きろくを ダウンロードしてください。",
    credit: "Sushi Bento は a_boost games の ゲーム (2020) です。これは 非公式版です。",
    licences: "ライセンス", install: "ゲームきに いれる",
    drawn: "ボタンを だす", renewed: "あたらしい バージョンが とどきました。セーブは そのままです。", reload: "はじめる",
    backup: "ぜんぶ ダウンロード", ownSet: "じぶんの セット", ownLanguage: "じぶんの ことば", remove: "はずす",
    kinds: "きろく、セット、ことばの ファイルや、べつの ブラウザで ぜんぶ ダウンロードした ファイルを ひらけます。",
    chosen: "あたらしい ゲームは この セットで あそびます。", partly: "この ことばを つかいます。えいごの ままの ぶん: {0}",
    restored: "ファイルの ゲームと すすみぐあいを くわえました。",
    details: "くわしく (えいご)", bento: "すしべんとう", cubes: "キューブ",
    unread: "じぶんの セットか ことばが よめないので、なしで つづけます。ファイルを ひらきなおしてください。",
  },
  fr: {
    share: "Envoyer le lien", linkCopied: "Le lien est copié. Colle-le dans un message.",
    linkByHand: "Copie le lien ci-dessus, et colle-le dans un message.",
    linkDamaged: "Ce lien est abîmé ou coupé. Redemande-le.",
    linkNewer: "Ce lien vient d'une version plus récente. Recharge la page, puis rouvre-le.",
    move: "Déplacer", a: "OK", b: "Retour", x: "Action", y: "Menu",
    up: "Haut", down: "Bas", left: "Gauche", right: "Droite", screen: "L'écran de la console",
    records: "Parties",
    about: "Tes parties sont enregistrées dans ce navigateur. Chacune est un fichier texte : garde-le ou envoie-le à un ami.",
    current: "en cours", finished: "partie terminée", replaced: "mise de côté", damaged: "sauvegarde abîmée",
    edited: "sauvegarde modifiée", asleep: "En veille. Touche l'écran ou un bouton.",
    crash: "Journal des erreurs", download: "Télécharger", open: "Ouvrir",
    choose: "Ouvrir un fichier…", paste: "Taper ou coller une partie",
    starting: "Démarrage…", failed: "Le jeu s'est arrêté. Recharge la page.",
    elsewhere: "Le jeu est en cours dans un autre onglet. Touche l'écran ou un bouton pour continuer ici.",
    unsaved: "Ce navigateur ne garde pas tes sauvegardes. Télécharge la partie avant de fermer la page.",
    credit: "Sushi Bento est un jeu d'a_boost games (2020). Cette version n'est pas officielle.",
    licences: "Licences", install: "Installer sur une console",
    drawn: "Afficher les boutons", renewed: "Une nouvelle version est prête. Tes parties sont gardées.", reload: "La lancer",
    backup: "Tout télécharger", ownSet: "ton propre jeu de pièces", ownLanguage: "Ta propre langue", remove: "Retirer",
    kinds: "Tu peux ouvrir une partie, un jeu de pièces, une langue, ou tout ce que tu as téléchargé dans un autre navigateur.",
    chosen: "Les nouvelles parties utilisent tes pièces.", partly: "Ta langue est active. Textes qui restent en anglais : {0}.",
    restored: "Les parties et les progrès de ce fichier ont été ajoutés aux tiens.",
    details: "Détails, en anglais", bento: "Sushi Bento", cubes: "Cubes",
    unread: "Tes pièces ou ta langue sont illisibles : le jeu continue sans elles. Rouvre leur fichier.",
  },
};

// Why a file is refused, by the kinds of `session.py`. English has the reader's own words.
const REFUSALS = {
  ja: {
    oversized: "1 MB より おおきいので、ひらけません。",
    unopened: "この ファイルは ひらけません。",
    undecodable: "{line}ぎょうめ: もじが よめません。UTF-8 で ほぞんしなおしてください。",
    missing: "「picobento 1」の ぎょうが ないので、きろくでは ありません。",
    newer: "{line}ぎょうめ: もっと あたらしい picobento の ファイルです: 「{quote}」",
    unfinished: "{line}ぎょうめ: くばりおわる まえに きろくが おわっています。",
    header: "{line}ぎょうめ: ゲームの せっていが まちがっているか、ここには かけません: 「{quote}」",
    deal: "{line}ぎょうめ: くばりかたが まちがっています: 「{quote}」",
    illegal: "{line}ぎょうめ: ルールでは、ここで この ては できません: 「{quote}」",
    unreadable: "{line}ぎょうめ: この ぎょうは よめません: 「{quote}」",
    set: "この セットは つかえません。",
    language: "この ことばの ファイルは つかえません。",
    faulty: "{line}ぎょうめ: この ぎょうが まちがっているので、ファイルは つかえません: 「{quote}」",
    zip: "この zip からは ゲームを もどせません。「ぜんぶ ダウンロード」を やりなおしてください。",
  },
  fr: {
    oversized: "plus de 1 Mo, c'est trop gros.",
    unopened: "impossible d'ouvrir ce fichier.",
    undecodable: "ligne {line} : caractères illisibles ; enregistre le fichier en UTF-8.",
    missing: "il manque la ligne « picobento 1 », ce n'est donc pas une partie.",
    newer: "ligne {line} : ce fichier vient d'un picobento plus récent : « {quote} »",
    unfinished: "ligne {line} : la partie s'arrête avant la fin de la distribution.",
    header: "ligne {line} : ce réglage de la partie est faux, répété ou mal placé : « {quote} »",
    deal: "ligne {line} : la distribution est fausse : « {quote} »",
    illegal: "ligne {line} : les règles interdisent ce coup ici : « {quote} »",
    unreadable: "ligne {line} : cette ligne est incompréhensible : « {quote} »",
    set: "ce jeu de pièces est inutilisable.",
    language: "ce fichier de langue est inutilisable.",
    faulty: "ligne {line} : cette ligne rend le fichier inutilisable : « {quote} »",
    zip: "impossible de reprendre les parties de ce zip. Refais-le avec « Tout télécharger ».",
  },
};

export function say(key) {
  const code = document.documentElement.lang;
  return TEXTS[code][key] ?? REFUSALS[code]?.[key];
}

// English stands in for a language that the page lacks.
export function speak(code) {
  document.documentElement.lang = Object.hasOwn(TEXTS, code) ? code : "en";
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.dataset.text);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label));
  }
}

// CLDR's plural category for each number below 200, as `tools/assets/kit.py` has them on a PC.
export function categories(code) {
  const language = code.split("-")[0];
  const known = [code, language].find((tag) => {
    try {
      return Intl.PluralRules.supportedLocalesOf(tag).length;
    } catch {
      return false;
    }
  });
  const rules = new Intl.PluralRules(known ?? "en");
  return Array.from({ length: 200 }, (_, number) => rules.select(number)).join(" ");
}
