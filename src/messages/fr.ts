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
} satisfies Translation;
