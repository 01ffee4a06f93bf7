// Machine-made, and not yet reviewed by a native speaker.
import type { Translation } from './en.ts';

const seats = (one: string, other: string): string =>
  `{seatsCount, plural, one {La place {seats} ${one}} other {Les places {seats} ${other}}}`;
const ID = '{showsId, select, true { ({id})} other {}}';

export default {
  refusals: {
    INVALID_INPUT: `{plain, select, true {} other {{field}\u00a0: }}{cause}${ID}`,
    NOT_FOUND: `{thing, select,
      booking {Cette réservation}
      bookingOrShow {Cette réservation ou cette séance}
      cinema {Ce cinéma}
      hall {Cette salle}
      hallInCinema {Cette salle}
      hold {Cette sélection de places}
      movie {Ce film}
      payment {Ce paiement}
      refund {Ce remboursement}
      show {Cette séance}
      ticket {Ce billet}
      other {Cet élément}} est introuvable.`,
    IDEMPOTENCY_KEY_REUSED: 'Cette clé d’idempotence a servi à une autre requête.',

    EDITED_MEANWHILE: 'Quelqu’un a modifié cet élément entre-temps.',
    HALL_BUSY: `{by, select,
      newShow {Une autre séance vient de prendre la salle à cette heure.}
      longerFilm {Avec cette durée, une séance de ce film déborderait sur la suivante.}
      other {{title}${ID} occupe la salle pendant {minutes} minutes à partir de {time} le {date}.}}`,
    INVALID_FILE:
      'Le fichier contient {count, plural, one {une erreur} other {# erreurs}}. Rien n’a été importé.',
    SHOW_CANCELED: 'Cette séance est annulée.',
    SHOW_HAS_SALES: `Une séance dont des places sont retenues ou réservées ne peut pas {change, select,
      hall {changer de salle}
      film {changer de film}
      other {redevenir un brouillon}}.`,

    SALES_NOT_OPEN: 'Cette séance n’est pas encore en vente.',
    SALES_CLOSED: `{isShowCanceled, select,
      true {Cette séance est annulée.}
      other {La vente est terminée pour cette séance.}}`,
    SIGN_IN_REQUIRED: 'Connectez-vous pour réserver des places à cette séance.',
    NOT_ADMITTED: `{hadTurn, select,
      true {Votre tour pour choisir des places est terminé.}
      other {Cette séance a une file d’attente. Rejoignez-la et attendez votre tour.}}`,
    UNKNOWN_SEAT: 'Il n’y a pas de place {seat} dans cette salle.',
    SEATS_UNAVAILABLE: `${seats('n’est plus disponible', 'ne sont plus disponibles')}.`,
    NOT_ENOUGH_SEATS: `{lack, select,
      category {Cette séance ne propose aucune place de cette catégorie à ce prix.}
      together {Il ne reste pas assez de places de ce type côte à côte. Essayez un groupe plus petit ou séparé.}
      other {Il ne reste pas assez de places de ce type.}}`,
    TOO_MANY_SEATS: `La limite pour cette séance est de {limit} par personne{already, plural,
      =0 {}
      other {, et vous en avez déjà #}}.`,
    ADDRESS_LIMIT_REACHED:
      'Trop de places sont retenues depuis votre réseau. Réessayez dans quelques minutes.',
    SINGLE_GAP: `${seats('resterait vide et isolée', 'resteraient vides et isolées')}. Merci de combler cet espace.`,
    GROUP_INCOMPLETE: `${seats('se vend', 'se vendent')} avec le reste du canapé ou du groupe.`,
    COMPANION_NEEDS_WHEELCHAIR: `${seats('ne se réserve', 'ne se réservent')} qu’avec un emplacement pour fauteuil roulant voisin.`,
    TICKET_TYPE_UNAVAILABLE:
      'Aucun billet{isNamed, select, true { «\u00a0{ticketType}\u00a0»} other {}} n’est vendu ici pour la place {seat}.',

    CODE_UNKNOWN: 'Nous ne connaissons pas ce code. Veuillez le vérifier.',
    CODE_NOT_VALID: `{why, select,
      early {Ce code n’est pas encore valable.}
      membershipEnded {Cette adhésion a expiré.}
      other {Ce code n’est plus valable.}}`,
    CODE_NOT_APPLICABLE: `Ce code n’est pas valable pour {to, select,
      film {ce film}
      show {cette séance}
      day {les séances de ce jour}
      channel {les billets achetés ici}
      other {ces billets}}.`,
    CODE_USED_UP: `{ticketsLeft, plural,
      =0 {{isForCustomer, select,
        true {Vous avez déjà utilisé ce code autant de fois que possible.}
        other {Ce code est épuisé.}}}
      one {Ce code ne vaut que pour un billet.}
      other {Ce code ne vaut que pour # billets.}}`,
    CODE_NEEDED: 'Ces places ne peuvent être réservées qu’avec le code qui les a débloquées.',

    UNKNOWN_TICKET: 'Aucun billet ne porte ce code.',
    WRONG_CINEMA: 'Ce billet est pour un autre cinéma.',
    WRONG_SHOW: 'Ce billet est pour une autre séance.',
    ALREADY_CHECKED_IN: 'Ce billet a déjà été utilisé.',
    TICKET_CANCELED: `{wasExchanged, select, true {Ce billet a été échangé contre un autre.} other {{isShowCanceled, select,
      true {La séance de ce billet est annulée.}
      other {Ce billet est annulé.}}}}`,
    TICKET_USED: 'Le billet de la place {seat} a été utilisé.',
    TICKET_UNPAID: 'Veuillez d’abord payer à la caisse.',

    RESERVATIONS_CLOSED: 'Les réservations ferment {minutes} minutes avant la séance.',
    BOOKING_CANCELED: `{wasExchanged, select,
      true {Cette réservation a été échangée contre une autre.}
      other {Cette réservation est annulée.}}`,

    NO_EMAIL_ADDRESS: 'Aucune adresse e-mail n’est renseignée.',
    TOO_MANY_ENDPOINTS: 'Vous avez déjà {limit} adresses de webhook. Supprimez-en une d’abord.',

    PAYMENTS_NOT_SET_UP:
      'Ce cinéma ne propose pas le paiement en ligne. Veuillez payer à la caisse.',
    NOTHING_TO_PAY: `{on, select,
      hold {Ces places sont gratuites. Il suffit de les confirmer.}
      other {Il n’y a rien à payer pour cette réservation.}}`,
    AMOUNT_NOT_PAYABLE: 'Ce montant ne peut pas être réglé en ligne. Veuillez payer à la caisse.',
    TOO_MANY_PAYMENTS: 'Il y a eu trop de tentatives de paiement pour ces places.',
    PROVIDER_UNAVAILABLE:
      'Le service de paiement est injoignable pour le moment. Veuillez réessayer.',
    TENDERS_DO_NOT_ADD_UP:
      'Les parts font {tendered} et le total est de {total}, en plus petite unité monétaire.',
    PAYMENT_IN_PROGRESS: `{step, select,
      refund {Le service de paiement effectue ce remboursement.}
      other {Le paiement est encore en cours. Réessayez dans un instant.}}`,
    PAYMENT_DISPUTED:
      'Ne versez pas ce remboursement. La banque du client a repris l’argent à la suite d’un litige.',
    REFUND_TOO_LARGE: 'Il ne reste que {left} à rembourser, en plus petite unité monétaire.',

    HOLD_EXPIRED: 'Le délai pour réserver ces places est écoulé.',
    HOLD_RELEASED: `{isShowCanceled, select,
      true {Cette séance est annulée.}
      other {Ces places ont été libérées.}}`,
    HOLD_ALREADY_CONFIRMED: 'Ces places sont déjà réservées.',
    HOLD_LIMIT_REACHED: 'Ces places ne peuvent pas être retenues plus longtemps.',
    PAYMENT_REQUIRED: 'Ces places ne sont pas encore payées.',
    TOTAL_CHANGED: 'Le montant a changé depuis son affichage. Veuillez le vérifier.',
    SHOW_MOVED: 'Cette séance a changé d’horaire. Veuillez le vérifier.',
    CANCELLATION_NOT_ALLOWED: 'Veuillez demander au cinéma d’annuler cette réservation.',
    CANCELLATION_CLOSED: 'Il est trop tard pour annuler en ligne. Veuillez contacter le cinéma.',
  },

  causes: {
    EMPTY: 'ne doit pas être vide',
    TOO_LONG: 'ne doit pas dépasser {limit} caractères',
    HAS_NUL: 'ne doit pas contenir de caractère NUL',
    NOT_UNICODE: 'doit être en Unicode valide',
    NOT_AN_EMAIL: 'doit être de la forme nom@example.com',
    NOT_A_PHONE: 'doit être un numéro de téléphone',
    NO_SEATS: 'doit indiquer au moins une place',
    TOO_MANY_SEATS: 'doit indiquer au plus {limit} places',
    LEAVES_NO_SEAT: 'ne laisse aucune place\u00a0; libérez plutôt la sélection',
    SEAT_TWICE: 'indique deux fois la place {seat}',
    SEAT_ALSO_ADDED: 'la place {seat} est aussi ajoutée',
    SEAT_NOT_HELD: 'la place {seat} ne fait pas partie de la sélection',
    SEAT_NOT_BOOKED: 'la place {seat} ne fait pas partie de cette réservation',
  },

  reasons: {
    SHOW_CANCELED: 'La séance est annulée.',
    RESERVATION_LAPSED: 'La réservation n’a pas été payée à temps.',
    CAPTURE_FAILED: 'Le paiement n’a pas pu être encaissé.',
    DUE_ON_INVOICE: 'Sur facture.',
    DUE_ON_ARRIVAL: 'À payer sur place.',
    PAID: 'Payé.',
    EXCHANGED: 'La réservation a été échangée.',
    EXCHANGED_FOR: 'Contre {bookingNumber}.',
    REFUNDED_AT_PROVIDER: 'Remboursé depuis le tableau de bord du service de paiement.',
    REFUND_FAILED: 'Le service de paiement n’a pas pu effectuer ce remboursement.',
    PAID_IN_TEST_MODE: 'Payé en mode test. Aucun argent ne circule.',
    PAID_TO_ANOTHER_ACCOUNT:
      'Payé sur un autre compte du service de paiement. Remboursez depuis ce compte.',
    CHANGED_WHILE_PAYING: 'La réservation a changé pendant le paiement.',
    BOUGHT_NO_SEATS: 'Le paiement n’a acheté aucune place.',
    HALL_CHANGED: 'La séance a changé de salle.',
    FEE_KEPT: 'Les frais de réservation ne sont pas remboursés.',
    SEAT_REMOVED: 'La place a été retirée de la salle.',
  },

  mail: {
    subject: '{heading}\u00a0: {title}, {time}',
    greeting: '{isNamed, select, true {Bonjour {name},} other {Bonjour,}}',
    labelled: '{label}\u00a0: {value}',

    confirmationHeading: 'Vos billets',
    confirmation: 'Vos places pour {title} sont réservées. Présentez chaque code QR à l’entrée.',
    exchangeHeading: 'Vos nouveaux billets',
    exchange:
      'Nous avons échangé vos places. Utilisez ces billets, car les anciens ne sont plus valables.',
    exchangeRefund: 'Les nouveaux coûtent moins cher, nous vous remboursons donc {amount}.',
    movedHeading: 'Votre séance a été déplacée',
    moved:
      '{title} commence désormais le {time}, au lieu du {oldTime}. Vous gardez vos places et vos billets restent valables.',
    refundHeading: 'Votre remboursement',
    refund:
      'Nous vous avons remboursé {amount}. Un remboursement sur carte peut mettre quelques jours à apparaître.',
    notTakenHeading:
      '{isBooked, select, true {Aucun double débit} other {Aucun débit}} n’a été effectué',
    notTaken: `Votre paiement de {amount} n’a pas été encaissé. {isBooked, select,
      true {Ces places étaient déjà réservées, et cette réservation est maintenue.}
      other {Aucune place n’est réservée.}} Votre banque peut afficher ce montant en attente pendant quelques jours.`,
    canceledHeading: `{what, select,
      show {Votre séance}
      part {Une partie de votre réservation}
      other {Votre réservation}} est annulée`,
    showCanceled: 'Nous sommes désolés, cette séance n’aura pas lieu.',
    ticketsCanceled:
      '{count, plural, one {Votre billet pour {seats} n’est plus valable} other {Vos billets pour {seats} ne sont plus valables}}.',
    seatsKept: 'Vous gardez {seats}.',
    refundDue: 'Un remboursement de {amount} vous est dû.',
    payBy:
      'Veuillez payer {amount} à la caisse avant le {time}. Ensuite, vos places seront remises en vente.',

    reason: 'Motif',
    film: 'Film',
    when: 'Date',
    where: 'Lieu',
    booking: 'Réservation',
    total: 'Total',
    fees: 'Dont frais',
    tax: 'Dont taxes',
    seat: 'Place {seat}',
    code: 'Code',
    qrCode: 'Code QR\u00a0: {seat}',
    openBooking: 'Ouvrir votre réservation',
    chooseAgain: 'Choisir à nouveau des places',
    allTickets: 'Le lien contient vos {count} billets.',
    feeKept: 'En cas d’annulation de votre part, les frais de réservation ne sont pas remboursés.',
    cancelUntil: 'Vous pouvez annuler depuis le lien jusqu’au {time}.',
    keepLink: 'Gardez ce lien pour vous, car il donne accès à vos billets.',
    taxNumber: 'Numéro fiscal {number}',
    website: 'Site web',
    terms: 'Conditions',
    privacy: 'Confidentialité',
    calendarEntry:
      '{hall}\u00a0: {isCanceled, select, true {annulé} other {{seats}}}\nRéservation {number}',
  },

  payment: {
    description: '{count, plural, one {# billet} other {# billets}} pour {title}, {cinema}',
    sandboxTitle: 'Paiement de test',
    sandboxWarning: 'Ceci est un environnement de test.',
    sandboxExplanation: 'Il ne prélève rien et ne demande aucune carte.',
    pay: 'Payer {amount}',
    approve: 'Accepter',
    decline: 'Refuser',
    closed: 'Ce paiement n’est plus ouvert.',
    back: 'Retour au cinéma',
  },

  // The English of these is in the messages.ts files of packages/usher-react/src.
  library: {
    seatMap: 'Places',
    seatMapHelp:
      'Utilisez les flèches pour passer d’une place à l’autre, et Entrée ou Espace pour en choisir une.',
    screen: 'Écran',
    zoomIn: 'Agrandir',
    zoomOut: 'Réduire',
    wholeHall: 'Toute la salle',
    seatName:
      '{hasSection, select, true {{section}, } other {}}Rang {row}, place {number}, {details}',
    legend: 'Légende',
    available: 'Disponible',
    selected: 'Votre place',
    held: 'En cours de réservation',
    taken: 'Occupée',
    blocked: 'Bloquée',
    wheelchair: 'Emplacement fauteuil roulant',
    companion: 'Place accompagnateur',
    sofa: 'Vendues ensemble',

    loading: 'Chargement des places…',
    notFound: 'Cette séance est introuvable.',
    failed: 'Les places n’ont pas pu être chargées. Veuillez recharger la page.',
    offline: 'Connexion perdue. Reconnexion…',
    notYetOnSale:
      'Pas encore en vente.{hasTime, select, true { La vente ouvre le {time}.} other {}}',
    soldOut: 'Complet. Les places libérées par d’autres apparaîtront aussitôt ici.',
    closed: 'La vente est terminée pour cette séance.',
    canceled: 'Cette séance a été annulée.',

    inQueue: 'Vous êtes dans la file d’attente',
    queuePosition: 'Votre position',
    queueWait:
      '{minutes, plural, one {Moins d’une minute d’attente} other {Environ # minutes d’attente}}',
    queuePaused: 'La file d’attente est en pause.',
    queueDraw:
      'La vente ouvre le {time}. Toutes les personnes présentes recevront alors une position au hasard.',
    queueHelp:
      'Gardez cette page ouverte, elle avancera toute seule. La recharger ne vous fait pas perdre votre position.',
    queueSoldOut: 'Cette séance est complète',
    queueReturns: 'Vous pouvez rester dans la file au cas où des places se libèrent.',
    yourTurn: 'C’est votre tour. Choisissez vos places avant {time}.',
    turnOver: 'Votre tour est terminé',
    turnOverButHeld:
      'Votre tour est terminé, mais vous pouvez encore réserver les places retenues.',
    joinAgain: 'Rejoindre à nouveau la file',
    signInRequired: 'Il vous faut un compte pour réserver cette séance',
    signIn: 'Se connecter',
    noSignInPage: 'Veuillez vous adresser à la caisse.',

    partySize: 'Nombre de places',
    fewer: 'Moins de places',
    more: 'Plus de places',
    bestSeats: '{count, plural, one {Meilleure place} other {# meilleures places}}',
    withWheelchair: 'Avec un emplacement fauteuil roulant',

    yourSeats: 'Vos places',
    noSeats: 'Choisissez des places sur le plan, ou laissez-nous trouver les meilleures.',
    ticketTypeFor: 'Tarif pour {seat}',
    remove: 'Retirer {seats}',
    seatCount: '{count, plural, one {# place} other {# places}}',
    total: 'Total',
    includesFees: 'Dont {fees} de frais de réservation',
    selection: '{seats} {seatsCount, plural, one {retenue} other {retenues}}. Total {total}.',
    checkout: 'Continuer',

    timeLeft: 'Places retenues pendant',
    timeIsShort: 'Vos places seront bientôt libérées.',
    moreTime: 'J’ai besoin de plus de temps',

    refusal: `{code, select,
      HOLD_EXPIRED {Le délai est écoulé, vos places ont donc été libérées.}
      HOLD_RELEASED {Vos places ne sont plus retenues.}
      SINGLE_GAP {Merci de ne pas laisser {seats} {seatsCount, plural, one {vide et isolée} other {vides et isolées}}.}
      UNAVAILABLE {La billetterie est injoignable pour le moment.}
      RATE_LIMITED {Trop de demandes. Réessayez dans un instant.}
      other {{message}}}`,
    takeInstead: 'Prendre plutôt {seats}',
    moveTo: 'Passer à {seats}',
    holdAgain: 'Reprendre {seats}',
    sitApart: 'Chercher des places séparées',
    dismiss: 'Fermer',

    // Any page
    pageLoading: 'Chargement',
    youAreOffline: 'Vous êtes hors ligne',
    youAreOfflineHelp: 'Cette page se chargera dès le retour de la connexion.',
    unreachable: 'La billetterie est injoignable',
    unreachableHelp: 'Nous continuons d’essayer, et cette page se chargera dès que possible.',
    tryAgain: 'Réessayer maintenant',
    unanswered:
      'Nous n’avons pas pu joindre la billetterie. Vérifiez votre connexion et réessayez.',

    crashed: 'Une erreur s’est produite',
    crashedHelp: 'Les places que vous avez retenues ou réservées sont toujours à vous.',
    reload: 'Recharger la page',

    // Film
    rated: 'Classification {certificate}',
    ratingLabel: 'Classification',
    runtimeHours: '{hours} h',
    runtimeMinutes: '{minutes} min',
    showAttribute: `{attribute, select,
      AUDIO_DESCRIBED {Audiodescription}
      CLOSED_CAPTIONS {Sous-titres individuels}
      DUBBED {Doublé}
      LIVE_EVENT {Événement en direct}
      MOTION_SEATS {Sièges dynamiques}
      OPEN_CAPTIONS {Sous-titres SME}
      PARENT_AND_BABY {Parents et bébés}
      Q_AND_A {Avec rencontre}
      RELAXED {Séance détendue}
      SIGN_LANGUAGE {Langue des signes}
      SUBTITLED {Sous-titré}
      other {{name}}}`,
    spokenIn: 'En {language}',
    subtitledIn: 'Sous-titres en {language}',
    showMoved: 'Cette séance est déplacée au {time}',
    showMovedFrom: 'Elle était prévue le {time}. Vos places restent les mêmes.',

    // Showtimes
    days: 'Jours',
    earlier: 'Avant',
    later: 'Après',
    today: 'Auj.',
    earlyOn: 'Tôt le {day}',
    nearlyFull: 'Presque complet',
    showSoldOut: 'Complet',
    onSaleSoon: 'Bientôt en vente',
    bookingClosed: 'Vente terminée',
    seeDay: 'Voir le {day}',
    noShowsOn: 'Aucune séance le {day}',
    nothingAnnounced: 'Nous n’avons encore rien annoncé aussi loin.',
    moreSoon: 'D’autres séances arrivent bientôt.',
    cinemaNotFound: 'Ce cinéma est introuvable',
    cinemaNotFoundHelp: 'Il a peut-être fermé ou déménagé.',

    // Checkout
    checkoutHeading: 'Paiement',
    changeSeats: 'Changer de places',
    yourOrder: 'Votre commande',
    confirmingPayment: 'Confirmation de votre paiement',
    confirmingPaymentHelp:
      'Cela prend en général quelques secondes. Inutile de payer à nouveau. Si votre paiement a abouti, vos billets apparaîtront ici et arriveront par e-mail.',
    orderNotFound: 'Cette commande est introuvable',
    orderNotFoundHelp:
      'Une commande ne s’ouvre que dans le navigateur où elle a commencé. Si vous avez payé, vos billets sont dans votre e-mail de confirmation.',

    yourDetails: 'Vos coordonnées',
    name: 'Nom',
    nameMistake: 'Saisissez votre nom.',
    email: 'E-mail',
    emailHint: 'Nous y enverrons vos billets.',
    emailMistake: 'Saisissez une adresse e-mail comme nom@example.com.',
    confirmBooking: 'Confirmer la réservation',
    pay: 'Payer {total}',
    oneMoment: 'Un instant…',
    noOnlinePayment: 'Nous n’acceptons pas le paiement en ligne',
    noOnlinePaymentHelp: 'Veuillez acheter vos billets à la caisse.',

    companionTicket: 'Accompagnateur',
    canceledTicket: 'Annulé',
    free: 'Gratuit',
    totalIncludesFees: 'Dont {fees} de frais de réservation.',
    totalIncludesTax: 'Dont {tax} de taxes.',
    totalIncludesBoth: 'Dont {fees} de frais de réservation et {tax} de taxes.',
    totalChanged: 'Le total est passé de {was} à {now}',
    totalChangedHelp:
      'Votre commande a été modifiée dans un autre onglet ou une autre fenêtre, et porte maintenant sur {seats}.',

    acceptTerms: 'En réservant, vous acceptez nos <a>conditions de vente</a>.',
    readPrivacy:
      'Notre <a>politique de confidentialité</a> explique comment nous utilisons vos données.',
    neverCancelable: 'Les billets ne peuvent pas être annulés en ligne.',
    tooCloseToCancel: 'La séance est trop proche pour annuler ces billets en ligne.',
    cancelableUntil: 'Vous pouvez annuler jusqu’au {time}.',

    declined: 'Votre paiement a été refusé',
    declinedHelp:
      'Rien n’a été débité et vos places sont toujours retenues. Réessayez ou utilisez une autre carte.',
    notCompleted: 'Votre paiement n’a pas abouti',
    notCompletedHelp: 'Rien n’a été débité et vos places sont toujours retenues.',
    notTaken: 'Votre paiement de {total} n’a pas été encaissé',
    notTakenHelp:
      'Votre banque peut l’afficher en attente pendant quelques jours. Il disparaîtra ensuite, il n’y a donc rien à rembourser.',
    notTakenAsCanceled: 'La réservation a été annulée avant l’encaissement.',
    notTakenAsPaid: 'Ces places étaient déjà payées.',
    notTakenAsChanged: 'Vos places ou leur prix ont changé pendant le paiement.',
    notTakenAsExpired: 'Il nous est parvenu après la fin du délai.',
    notTakenAsReleased: 'Il nous est parvenu après la libération des places.',

    showIsCanceled: 'Cette séance est annulée',
    showIsCanceledHelp: 'Nous sommes désolés, cette séance de {film} n’aura pas lieu.',
    givenUp: 'Ces places ont été libérées',
    givenUpHelp: 'Nous ne les retenons plus pour {film}.',
    tooLate: 'C’était trop tard',
    tooLateHelp:
      'Vos places pour {film} ont été remises en vente avant qu’un paiement nous parvienne.',
    timeRanOut: 'Le délai est écoulé',
    timeRanOutHelp: 'Vos places pour {film} sont remises en vente et sont peut-être encore libres.',
    notCharged: 'Rien n’a été débité.',
    mayShowAsPending:
      'Votre banque peut afficher le paiement en attente pendant quelques jours, puis il disparaîtra.',
    seeOtherShows: 'Voir d’autres séances',
    chooseAgain: 'Choisir à nouveau des places',

    // Tickets
    booking: 'Réservation',
    booked: 'C’est réservé',
    showIsOver: 'Cette séance est terminée',
    bookingIsExchanged: 'Cette réservation a été échangée',
    bookingIsCanceled: 'Cette réservation est annulée',
    bookingNotFound: 'Cette réservation est introuvable',
    bookingNotFoundHelp:
      'Ouvrez à nouveau le lien de votre e-mail de confirmation et vérifiez qu’il a été copié en entier.',
    showCodes: 'Présentez chaque code à l’entrée, sur votre téléphone ou sur papier.',
    payAtBoxOffice: 'Veuillez payer {total} à la caisse',
    keptUntil: 'Nous gardons vos places jusqu’au {time}.',

    tickets: 'Billets',
    ticketTime: 'Heure',
    ticketHall: 'Salle',
    ticketSeat: 'Place',
    qrCodeFor: 'Code QR de la place {seat}',
    usedAt: 'Utilisé à {time}',
    printTickets: 'Imprimer les billets',
    copyLink: 'Copier le lien',
    copied: 'Copié. Toute personne ayant le lien peut utiliser ou annuler ces billets.',
    cannotCopy: 'Votre navigateur ne permet pas de le copier. Le lien est {url}',

    receipt: 'Reçu',
    bookedOn: 'Réservé le {date}',
    paid: 'Payé',
    refunded: 'Remboursé',
    stillToRefund: 'Reste à rembourser',
    yourRefund: 'Votre remboursement',
    refundPaid: 'Nous avons remboursé {sum}.',
    refundSending: 'Un remboursement de {sum} est en route vers votre carte.',
    refundPending:
      'Un remboursement de {sum} est en route vers votre carte. Il prend plus de temps que d’habitude, peut-être quelques jours.',
    refundFailed:
      'Nous n’avons pas pu reverser {sum} sur votre carte. Veuillez contacter la caisse, qui vous remboursera autrement.',
    refundToCollect: 'Un remboursement de {sum} vous est dû. Adressez-vous là où vous avez payé.',
    refundDisputed:
      'Votre banque a récupéré {sum} pour vous, nous ne le rembourserons donc pas une seconde fois.',

    captureFailed: 'Nous n’avons pas pu encaisser votre paiement',
    captureFailedHelp: 'Rien n’a été débité, et nous avons dû libérer {seats}.',
    seatsReplaced: 'Échange\u00a0: {seats}',
    seatsCanceled: 'Annulation\u00a0: {seats}',
    noLongerValid:
      '{count, plural, one {Le billet n’est plus valable} other {Les billets ne sont plus valables}}.',
    seeNewTickets: 'Voir vos nouveaux billets',
    newTicketsElsewhere:
      'Les nouveaux billets ont leur propre lien. Consultez notre dernier e-mail ou adressez-vous à la caisse.',

    changeOfPlan: 'Un imprévu\u00a0?',
    cancelTickets: 'Annuler des billets',
    tooLateToCancel: 'Il est trop tard pour annuler en ligne.',
    noOnlineCancellation: 'Nous n’annulons pas en ligne.',
    quoteBooking: 'Veuillez contacter la caisse en indiquant la réservation {number}.',
    whichToCancel: 'Quels billets voulez-vous annuler\u00a0?',
    askToCancel: 'Annuler {count, plural, one {# billet} other {# billets}}\u00a0?',
    cancelSome: 'Annuler {count, plural, one {# billet} other {# billets}}',
    cancelWarning:
      'Les places annulées sont aussitôt remises en vente. Cette action est définitive.',
    allTickets: 'Tous',
    keepTickets: 'Garder mes billets',
    canceling: 'Annulation…',
    refundUnknown: 'Calcul de votre remboursement…',
    nothingToRefund: 'Il n’y a rien à rembourser.',
    youGetBack: 'Nous vous rembourserons {sum}.',
    tickSome: 'Cochez les billets à annuler.',
    checkRefund: 'Rien n’est encore annulé. Vérifiez le remboursement, puis réessayez.',
    refundChanged: 'Le remboursement n’est plus de {sum}. Vérifiez-le, puis réessayez.',
    cancelUnanswered:
      'Nous ne savons pas si vos billets ont été annulés. Vérifiez votre connexion et réessayez, c’est sans risque.',

    yourBookings: 'Vos réservations',
    comingUp: 'À venir',
    pastAndCanceled: 'Passées et annulées',
    exchangedBooking: 'Échangée',
    canceledBooking: 'Annulée',
    noBookings: 'Aucune réservation pour l’instant',
    noBookingsHelp: 'Les réservations faites dans ce navigateur apparaissent ici.',
    bookedElsewhere:
      'Si vous avez réservé sur un autre appareil, ouvrez le lien de votre e-mail de confirmation.',
  },

  // The English of these is in src/site/messages.ts.
  site: {
    language: 'Langue',
    skipToContent: 'Aller au contenu',
    navigation: 'Site',
    whatsOn: 'À l’affiche',
    seeWhatsOn: 'Voir les films à l’affiche',
    noConnection: 'Pas de connexion. L’affichage n’est peut-être plus à jour.',
    cinema: 'Cinéma',
    openingSoon: 'Ouverture prochaine',
    openingSoonHelp: 'Il n’y a pas encore de programme. Revenez plus tard.',

    aboutTheFilm: 'À propos du film',
    endsAt: 'fin à {time}',
    otherShows: 'Autres séances',
    signInElsewhere: 'Se connecter et réserver sur notre site',

    showNotFound: 'Cette séance est introuvable',
    showNotFoundHelp: 'Elle a peut-être été retirée du programme.',
    pageNotFound: 'Cette page est introuvable',
    pageNotFoundHelp: 'Vérifiez l’adresse ou repartez des films à l’affiche.',

    taxNumber: 'Numéro fiscal {number}',
    findOnMap: 'Nous trouver sur une carte',
    website: 'Notre site web',
    terms: 'Conditions de vente',
    privacy: 'Politique de confidentialité',
    demo: 'Ce cinéma et ses films sont inventés pour la démonstration.',
  },
} satisfies Translation;
