// Machine-made, and not yet reviewed by a native speaker.
import type { Translation } from './en.ts';

const SEATS = '{seatsCount, plural, one {Platz} other {Die Plätze}} {seats}';
const ID = '{showsId, select, true { ({id})} other {}}';

export default {
  refusals: {
    INVALID_INPUT: `{plain, select, true {} other {{field}: }}{cause}${ID}`,
    NOT_FOUND: `{thing, select,
      booking {Diese Buchung}
      bookingOrShow {Diese Buchung oder Vorstellung}
      cinema {Dieses Kino}
      hall {Dieser Saal}
      hallInCinema {Dieser Saal}
      hold {Diese Platzauswahl}
      movie {Dieser Film}
      payment {Diese Zahlung}
      refund {Diese Erstattung}
      show {Diese Vorstellung}
      ticket {Dieses Ticket}
      other {Dieser Eintrag}} wurde nicht gefunden.`,
    IDEMPOTENCY_KEY_REUSED: 'Dieser Idempotenzschlüssel wurde für eine andere Anfrage verwendet.',

    EDITED_MEANWHILE: 'Jemand hat dies inzwischen geändert.',
    HALL_BUSY: `{by, select,
      newShow {Eine andere Vorstellung hat den Saal soeben für diese Zeit belegt.}
      longerFilm {Bei dieser Länge würde sich eine Vorstellung des Films mit der nächsten überschneiden.}
      other {{title}${ID} belegt den Saal am {date} ab {time} für {minutes} Minuten.}}`,
    INVALID_FILE:
      'Die Datei enthält {count, plural, one {einen Fehler} other {# Fehler}}, daher wurde nichts importiert.',
    SHOW_CANCELED: 'Diese Vorstellung fällt aus.',
    SHOW_HAS_SALES: `Eine Vorstellung mit reservierten oder gebuchten Plätzen kann {change, select,
      hall {nicht in einen anderen Saal verlegt werden}
      film {keinen anderen Film erhalten}
      other {nicht wieder zum Entwurf werden}}.`,

    SALES_NOT_OPEN: 'Der Verkauf für diese Vorstellung hat noch nicht begonnen.',
    SALES_CLOSED: `{isShowCanceled, select,
      true {Diese Vorstellung fällt aus.}
      other {Der Verkauf für diese Vorstellung ist beendet.}}`,
    SIGN_IN_REQUIRED: 'Melden Sie sich an, um Plätze für diese Vorstellung zu buchen.',
    NOT_ADMITTED: `{hadTurn, select,
      true {Ihre Zeit für die Platzwahl ist vorbei.}
      other {Für diese Vorstellung gibt es eine Warteschlange. Bitte stellen Sie sich an.}}`,
    UNKNOWN_SEAT: 'In diesem Saal gibt es keinen Platz {seat}.',
    SEATS_UNAVAILABLE: `${SEATS} {seatsCount, plural, one {ist} other {sind}} nicht mehr frei.`,
    NOT_ENOUGH_SEATS: `{lack, select,
      category {Für diese Vorstellung gibt es keine Plätze in dieser Kategorie und zu diesem Preis.}
      together {Es sind nicht genug solche Plätze nebeneinander frei. Eine kleinere oder geteilte Gruppe findet vielleicht Platz.}
      other {Es sind nicht genug solche Plätze frei.}}`,
    TOO_MANY_SEATS: `Für diese Vorstellung liegt die Grenze bei {limit} pro Person{already, plural,
      =0 {}
      other {, und Sie haben bereits #}}.`,
    ADDRESS_LIMIT_REACHED:
      'Aus Ihrem Netzwerk sind zu viele Plätze reserviert. Versuchen Sie es in einigen Minuten erneut.',
    SINGLE_GAP: `${SEATS} {seatsCount, plural, one {bliebe} other {blieben}} einzeln frei. Bitte schließen Sie die Lücke.`,
    GROUP_INCOMPLETE: `${SEATS} gibt es nur zusammen mit dem Rest des Sofas oder der Gruppe.`,
    COMPANION_NEEDS_WHEELCHAIR: `${SEATS} gibt es nur zusammen mit einem Rollstuhlplatz in der Nähe.`,
    TICKET_TYPE_UNAVAILABLE:
      'Für Platz {seat} wird hier kein Ticket{isNamed, select, true { „{ticketType}“} other {}} verkauft.',

    CODE_UNKNOWN: 'Diesen Code kennen wir nicht. Bitte prüfen Sie ihn.',
    CODE_NOT_VALID: `{why, select,
      early {Dieser Code gilt noch nicht.}
      membershipEnded {Diese Mitgliedschaft ist abgelaufen.}
      other {Dieser Code gilt nicht mehr.}}`,
    CODE_NOT_APPLICABLE: `Dieser Code gilt nicht für {to, select,
      film {diesen Film}
      show {diese Vorstellung}
      day {Vorstellungen an diesem Tag}
      channel {hier gekaufte Tickets}
      other {diese Tickets}}.`,
    CODE_USED_UP: `{ticketsLeft, plural,
      =0 {{isForCustomer, select,
        true {Sie haben diesen Code schon so oft wie erlaubt eingelöst.}
        other {Dieser Code ist aufgebraucht.}}}
      one {Dieser Code reicht nur für ein Ticket.}
      other {Dieser Code reicht nur für # Tickets.}}`,
    CODE_NEEDED: 'Diese Plätze lassen sich nur mit dem Code buchen, der sie freigeschaltet hat.',

    UNKNOWN_TICKET: 'Kein Ticket hat diesen Code.',
    WRONG_CINEMA: 'Dieses Ticket gilt für ein anderes Kino.',
    WRONG_SHOW: 'Dieses Ticket gilt für eine andere Vorstellung.',
    ALREADY_CHECKED_IN: 'Dieses Ticket wurde bereits verwendet.',
    TICKET_CANCELED: `{wasExchanged, select, true {Dieses Ticket wurde umgetauscht.} other {{isShowCanceled, select,
      true {Die Vorstellung zu diesem Ticket fällt aus.}
      other {Dieses Ticket ist storniert.}}}}`,
    TICKET_USED: 'Das Ticket für Platz {seat} wurde bereits verwendet.',
    TICKET_UNPAID: 'Bitte zahlen Sie zuerst an der Kasse.',

    RESERVATIONS_CLOSED: 'Reservierungen sind bis {minutes} Minuten vor der Vorstellung möglich.',
    BOOKING_CANCELED: `{wasExchanged, select,
      true {Diese Buchung wurde umgetauscht.}
      other {Diese Buchung ist storniert.}}`,

    NO_EMAIL_ADDRESS: 'Es ist keine E-Mail-Adresse hinterlegt.',
    TOO_MANY_ENDPOINTS: 'Sie haben bereits {limit} Webhook-Endpunkte. Löschen Sie zuerst einen.',

    PAYMENTS_NOT_SET_UP:
      'Dieses Kino bietet keine Online-Zahlung an. Bitte zahlen Sie an der Kasse.',
    NOTHING_TO_PAY: `{on, select,
      hold {Diese Plätze sind kostenlos und müssen nur bestätigt werden.}
      other {Für diese Buchung ist nichts zu zahlen.}}`,
    AMOUNT_NOT_PAYABLE:
      'Dieser Betrag lässt sich nicht online zahlen. Bitte zahlen Sie an der Kasse.',
    TOO_MANY_PAYMENTS: 'Für diese Plätze gab es zu viele Zahlungsversuche.',
    PROVIDER_UNAVAILABLE:
      'Der Zahlungsdienst ist gerade nicht erreichbar. Bitte versuchen Sie es erneut.',
    TENDERS_DO_NOT_ADD_UP:
      'Die Teile ergeben {tendered}, die Summe ist {total} (in kleinster Währungseinheit).',
    PAYMENT_IN_PROGRESS: `{step, select,
      refund {Der Zahlungsdienst führt diese Erstattung gerade aus.}
      other {Die Zahlung wird noch abgebucht. Versuchen Sie es gleich noch einmal.}}`,
    PAYMENT_DISPUTED:
      'Zahlen Sie diese Erstattung nicht aus. Die Bank hat das Geld nach einem Widerspruch zurückgeholt.',
    REFUND_TOO_LARGE: 'Es können nur noch {left} erstattet werden (in kleinster Währungseinheit).',

    HOLD_EXPIRED: 'Die Zeit zum Buchen dieser Plätze ist abgelaufen.',
    HOLD_RELEASED: `{isShowCanceled, select,
      true {Diese Vorstellung fällt aus.}
      other {Diese Plätze wurden freigegeben.}}`,
    HOLD_ALREADY_CONFIRMED: 'Diese Plätze sind bereits gebucht.',
    HOLD_LIMIT_REACHED: 'Diese Plätze können nicht länger reserviert werden.',
    PAYMENT_REQUIRED: 'Diese Plätze sind noch nicht bezahlt.',
    TOTAL_CHANGED: 'Der Betrag hat sich inzwischen geändert. Bitte prüfen Sie ihn.',
    SHOW_MOVED: 'Diese Vorstellung wurde verlegt. Bitte prüfen Sie die neue Zeit.',
    CANCELLATION_NOT_ALLOWED: 'Bitte wenden Sie sich zum Stornieren an das Kino.',
    CANCELLATION_CLOSED:
      'Für eine Online-Stornierung ist es zu spät. Bitte wenden Sie sich an das Kino.',
  },

  causes: {
    EMPTY: 'darf nicht leer sein',
    TOO_LONG: 'darf höchstens {limit} Zeichen lang sein',
    HAS_NUL: 'darf kein NUL-Zeichen enthalten',
    NOT_UNICODE: 'muss gültiges Unicode sein',
    NOT_AN_EMAIL: 'muss die Form name@example.com haben',
    NOT_A_PHONE: 'muss eine Telefonnummer sein',
    NO_SEATS: 'muss mindestens einen Platz nennen',
    TOO_MANY_SEATS: 'darf höchstens {limit} Plätze nennen',
    LEAVES_NO_SEAT: 'lässt keinen Platz übrig; geben Sie stattdessen die Auswahl frei',
    SEAT_TWICE: 'nennt Platz {seat} zweimal',
    SEAT_ALSO_ADDED: 'Platz {seat} wird zugleich hinzugefügt',
    SEAT_NOT_HELD: 'Platz {seat} gehört nicht zur Auswahl',
    SEAT_NOT_BOOKED: 'Platz {seat} gehört nicht zu dieser Buchung',
  },

  reasons: {
    SHOW_CANCELED: 'Die Vorstellung fällt aus.',
    RESERVATION_LAPSED: 'Die Reservierung wurde nicht rechtzeitig bezahlt.',
    CAPTURE_FAILED: 'Die Zahlung konnte nicht abgebucht werden.',
    DUE_ON_INVOICE: 'Auf Rechnung.',
    DUE_ON_ARRIVAL: 'Vor Ort zu zahlen.',
    PAID: 'Bezahlt.',
    EXCHANGED: 'Die Buchung wurde umgetauscht.',
    EXCHANGED_FOR: 'Gegen {bookingNumber}.',
    REFUNDED_AT_PROVIDER: 'Im Dashboard des Zahlungsdienstes erstattet.',
    REFUND_FAILED: 'Der Zahlungsdienst konnte diese Erstattung nicht ausführen.',
    PAID_IN_TEST_MODE: 'Im Testmodus des Zahlungsdienstes bezahlt, daher fließt kein Geld.',
    PAID_TO_ANOTHER_ACCOUNT:
      'Auf ein anderes Konto beim Zahlungsdienst gezahlt. Erstatten Sie es dort.',
    CHANGED_WHILE_PAYING: 'Die Buchung hat sich während der Zahlung geändert.',
    BOUGHT_NO_SEATS: 'Mit der Zahlung wurden keine Plätze gekauft.',
    HALL_CHANGED: 'Die Vorstellung wurde in einen anderen Saal verlegt.',
    FEE_KEPT: 'Die Buchungsgebühr wird nicht erstattet.',
    SEAT_REMOVED: 'Der Platz wurde aus dem Saal entfernt.',
  },

  mail: {
    subject: '{heading}: {title}, {time}',
    greeting: '{isNamed, select, true {Guten Tag, {name}!} other {Guten Tag!}}',
    labelled: '{label}: {value}',

    confirmationHeading: 'Ihre Tickets',
    confirmation: 'Ihre Plätze für {title} sind gebucht. Zeigen Sie jeden QR-Code am Einlass vor.',
    exchangeHeading: 'Ihre neuen Tickets',
    exchange:
      'Wir haben Ihre Plätze umgetauscht. Verwenden Sie diese Tickets, die alten gelten nicht mehr.',
    exchangeRefund: 'Die neuen kosten weniger, daher erstatten wir {amount}.',
    movedHeading: 'Ihre Vorstellung wurde verlegt',
    moved:
      '{title} beginnt jetzt am {time} statt am {oldTime}. Sie behalten Ihre Plätze, und Ihre Tickets bleiben gültig.',
    refundHeading: 'Ihre Erstattung',
    refund: 'Wir haben {amount} erstattet. Eine Erstattung auf eine Karte kann einige Tage dauern.',
    notTakenHeading:
      '{isBooked, select, true {Es wurde nicht doppelt abgebucht} other {Es wurde nichts abgebucht}}',
    notTaken: `Ihre Zahlung über {amount} wurde nicht abgebucht. {isBooked, select,
      true {Diese Plätze waren bereits gebucht, und diese Buchung bleibt bestehen.}
      other {Es sind keine Plätze gebucht.}} Ihre Bank zeigt den Betrag womöglich einige Tage als vorgemerkt an.`,
    canceledHeading: `{what, select,
      show {Ihre Vorstellung fällt aus}
      part {Ein Teil Ihrer Buchung ist storniert}
      other {Ihre Buchung ist storniert}}`,
    showCanceled: 'Diese Vorstellung findet leider nicht statt.',
    ticketsCanceled:
      '{count, plural, one {Ihr Ticket für {seats} gilt} other {Ihre Tickets für {seats} gelten}} nicht mehr.',
    seatsKept: 'Sie behalten {seats}.',
    refundDue: 'Ihnen steht eine Erstattung von {amount} zu.',
    payBy:
      'Bitte zahlen Sie {amount} bis {time} an der Kasse. Danach gehen Ihre Plätze wieder in den Verkauf.',

    reason: 'Grund',
    film: 'Film',
    when: 'Wann',
    where: 'Wo',
    booking: 'Buchung',
    total: 'Summe',
    fees: 'Inkl. Gebühren',
    tax: 'Inkl. Steuer',
    seat: 'Platz {seat}',
    code: 'Code',
    qrCode: 'QR-Code: {seat}',
    openBooking: 'Buchung öffnen',
    chooseAgain: 'Plätze neu wählen',
    allTickets: 'Unter dem Link finden Sie alle {count} Tickets.',
    feeKept: 'Wenn Sie stornieren, wird die Buchungsgebühr nicht erstattet.',
    cancelUntil: 'Über den Link können Sie bis {time} stornieren.',
    keepLink: 'Behalten Sie den Link für sich: Wer ihn hat, hat Ihre Tickets.',
    taxNumber: 'Steuernummer {number}',
    website: 'Website',
    terms: 'AGB',
    privacy: 'Datenschutz',
    calendarEntry:
      '{hall}: {isCanceled, select, true {storniert} other {{seats}}}\nBuchung {number}',
  },

  payment: {
    description: '{count, plural, one {# Ticket} other {# Tickets}} für {title}, {cinema}',
    sandboxTitle: 'Testzahlung',
    sandboxWarning: 'Dies ist eine Testumgebung.',
    sandboxExplanation: 'Sie bucht kein Geld ab und fragt nach keiner Karte.',
    pay: '{amount} zahlen',
    approve: 'Genehmigen',
    decline: 'Ablehnen',
    closed: 'Diese Zahlung ist nicht mehr offen.',
    back: 'Zurück zum Kino',
  },

  // The English of these is in the messages.ts files of packages/usher-react/src.
  library: {
    seatMap: 'Plätze',
    seatMapHelp:
      'Mit den Pfeiltasten wechseln Sie zwischen den Plätzen, mit Eingabe- oder Leertaste wählen Sie einen aus.',
    screen: 'Leinwand',
    zoomIn: 'Vergrößern',
    zoomOut: 'Verkleinern',
    wholeHall: 'Ganzer Saal',
    seatName:
      '{hasSection, select, true {{section}, } other {}}Reihe {row}, Platz {number}, {details}',
    legend: 'Legende',
    available: 'Frei',
    selected: 'Ihr Platz',
    held: 'Wird gerade gebucht',
    taken: 'Belegt',
    blocked: 'Gesperrt',
    wheelchair: 'Rollstuhlplatz',
    companion: 'Begleitplatz',
    sofa: 'Nur zusammen',

    loading: 'Die Plätze werden geladen…',
    notFound: 'Diese Vorstellung wurde nicht gefunden.',
    failed: 'Die Plätze konnten nicht geladen werden. Bitte laden Sie die Seite neu.',
    offline: 'Verbindung unterbrochen. Neuer Versuch…',
    notYetOnSale:
      'Noch nicht im Verkauf.{hasTime, select, true { Der Verkauf beginnt am {time}.} other {}}',
    soldOut: 'Ausverkauft. Plätze, die andere freigeben, erscheinen hier sofort.',
    closed: 'Der Verkauf für diese Vorstellung ist beendet.',
    canceled: 'Diese Vorstellung fällt aus.',

    inQueue: 'Sie sind in der Warteschlange',
    queuePosition: 'Ihre Position',
    queueWait:
      '{minutes, plural, =0 {Weniger als eine Minute Wartezeit} one {Weniger als eine Minute Wartezeit} other {Etwa # Minuten Wartezeit}}',
    queuePaused: 'Die Warteschlange ist vorübergehend angehalten.',
    queueDraw:
      'Der Verkauf beginnt am {time}. Wer bis dahin hier ist, erhält eine zufällige Position.',
    queueHelp:
      'Lassen Sie diese Seite geöffnet, es geht von selbst weiter. Beim Neuladen behalten Sie Ihre Position.',
    queueSoldOut: 'Diese Vorstellung ist ausverkauft',
    queueReturns: 'Sie können in der Warteschlange bleiben, falls Plätze zurückgegeben werden.',
    yourTurn: 'Sie sind an der Reihe. Wählen Sie Ihre Plätze bis {time}.',
    turnOver: 'Ihre Zeit ist abgelaufen',
    turnOverButHeld:
      'Ihre Zeit ist abgelaufen, aber Sie können Ihre reservierten Plätze noch buchen.',
    joinAgain: 'Erneut anstellen',
    signInRequired: 'Für diese Vorstellung brauchen Sie ein Konto',
    signIn: 'Anmelden',
    noSignInPage: 'Bitte fragen Sie an der Kasse.',

    partySize: 'Anzahl der Plätze',
    fewer: 'Weniger Plätze',
    more: 'Mehr Plätze',
    bestSeats: '{count, plural, one {Bester Platz} other {Beste # Plätze}}',
    withWheelchair: 'Mit Rollstuhlplatz',

    yourSeats: 'Ihre Plätze',
    noSeats: 'Wählen Sie Plätze im Saalplan, oder lassen Sie uns die besten finden.',
    ticketTypeFor: 'Ticketart für {seat}',
    remove: '{seats} entfernen',
    seatCount: '{count, plural, one {# Platz} other {# Plätze}}',
    total: 'Summe',
    includesFees: 'Inklusive {fees} Buchungsgebühren',
    selection: '{seats} reserviert. Summe {total}.',
    checkout: 'Weiter',

    timeLeft: 'Reserviert für',
    timeIsShort: 'Ihre Plätze werden bald freigegeben.',
    moreTime: 'Ich brauche mehr Zeit',

    refusal: `{code, select,
      HOLD_EXPIRED {Ihre Zeit ist abgelaufen, daher wurden Ihre Plätze freigegeben.}
      HOLD_RELEASED {Ihre Plätze sind nicht mehr reserviert.}
      SINGLE_GAP {Bitte lassen Sie {seats} nicht einzeln frei.}
      UNAVAILABLE {Die Kasse ist gerade nicht erreichbar.}
      RATE_LIMITED {Zu viele Anfragen. Bitte versuchen Sie es gleich noch einmal.}
      other {{message}}}`,
    takeInstead: 'Stattdessen {seats} nehmen',
    moveTo: 'Zu {seats} wechseln',
    holdAgain: '{seats} erneut reservieren',
    sitApart: 'Getrennte Plätze suchen',
    dismiss: 'Schließen',

    // Any page
    pageLoading: 'Wird geladen',
    youAreOffline: 'Sie sind offline',
    youAreOfflineHelp: 'Diese Seite wird geladen, sobald Sie wieder verbunden sind.',
    unreachable: 'Wir erreichen die Kasse nicht',
    unreachableHelp: 'Wir versuchen es weiter und laden diese Seite, sobald es klappt.',
    tryAgain: 'Jetzt erneut versuchen',
    unanswered:
      'Wir konnten die Kasse nicht erreichen. Prüfen Sie Ihre Verbindung und versuchen Sie es erneut.',

    crashed: 'Etwas ist schiefgegangen',
    crashedHelp: 'Ihre reservierten oder gebuchten Plätze bleiben Ihnen erhalten.',
    reload: 'Seite neu laden',

    // Film
    rated: 'Altersfreigabe {certificate}',
    ratingLabel: 'Altersfreigabe',
    runtimeHours: '{hours} Std.',
    runtimeMinutes: '{minutes} Min.',
    showAttribute: `{attribute, select,
      AUDIO_DESCRIBED {Audiodeskription}
      CLOSED_CAPTIONS {Zuschaltbare Untertitel}
      DUBBED {Synchronisiert}
      LIVE_EVENT {Live-Veranstaltung}
      MOTION_SEATS {Bewegte Sitze}
      OPEN_CAPTIONS {Untertitel für Hörgeschädigte}
      PARENT_AND_BABY {Kinderwagenkino}
      Q_AND_A {Mit Filmgespräch}
      RELAXED {Reizarm}
      SIGN_LANGUAGE {Gebärdensprache}
      SUBTITLED {Mit Untertiteln}
      other {{name}}}`,
    spokenIn: 'Auf {language}',
    subtitledIn: 'Untertitel: {language}',
    showMoved: 'Diese Vorstellung wurde auf {time} verlegt',
    showMovedFrom: 'Sie war für {time} geplant. Ihre Plätze bleiben dieselben.',

    // Showtimes
    days: 'Tage',
    earlier: 'Früher',
    later: 'Später',
    today: 'Heute',
    earlyOn: 'In der Nacht auf {day}',
    nearlyFull: 'Fast ausverkauft',
    showSoldOut: 'Ausverkauft',
    onSaleSoon: 'Bald im Verkauf',
    bookingClosed: 'Verkauf beendet',
    seeDay: '{day} ansehen',
    noShowsOn: 'Keine Vorstellungen am {day}',
    nothingAnnounced: 'So weit im Voraus haben wir noch nichts angekündigt.',
    moreSoon: 'Bald gibt es mehr.',
    cinemaNotFound: 'Wir finden dieses Kino nicht',
    cinemaNotFoundHelp: 'Vielleicht wurde es geschlossen oder ist umgezogen.',

    // Checkout
    checkoutHeading: 'Kasse',
    changeSeats: 'Plätze ändern',
    yourOrder: 'Ihre Bestellung',
    confirmingPayment: 'Ihre Zahlung wird bestätigt',
    confirmingPaymentHelp:
      'Das dauert meist wenige Sekunden. Sie müssen nicht erneut zahlen: War die Zahlung erfolgreich, erscheinen Ihre Tickets hier und kommen per E-Mail.',
    orderNotFound: 'Wir finden diese Bestellung nicht',
    orderNotFoundHelp:
      'Eine Bestellung öffnet sich nur in dem Browser, in dem sie begonnen wurde. Wenn Sie bezahlt haben, finden Sie Ihre Tickets in der Bestätigungs-E-Mail.',

    yourDetails: 'Ihre Angaben',
    name: 'Name',
    nameMistake: 'Geben Sie Ihren Namen ein.',
    email: 'E-Mail',
    emailHint: 'Dorthin senden wir Ihre Tickets.',
    emailMistake: 'Geben Sie eine E-Mail-Adresse wie name@example.com ein.',
    confirmBooking: 'Buchung bestätigen',
    pay: '{total} zahlen',
    oneMoment: 'Einen Moment…',
    noOnlinePayment: 'Wir bieten keine Online-Zahlung an',
    noOnlinePaymentHelp: 'Bitte kaufen Sie Ihre Tickets an der Kinokasse.',

    companionTicket: 'Begleitperson',
    canceledTicket: 'Storniert',
    free: 'Kostenlos',
    totalIncludesFees: 'Inklusive {fees} Buchungsgebühren.',
    totalIncludesTax: 'Inklusive {tax} Steuern.',
    totalIncludesBoth: 'Inklusive {fees} Buchungsgebühren und {tax} Steuern.',
    totalChanged: 'Die Summe hat sich von {was} auf {now} geändert',
    totalChangedHelp:
      'Ihre Bestellung wurde in einem anderen Tab oder Fenster geändert und gilt jetzt für {seats}.',

    acceptTerms: 'Mit der Buchung akzeptieren Sie unsere <a>AGB</a>.',
    readPrivacy: 'Unsere <a>Datenschutzerklärung</a> beschreibt, wie wir Ihre Angaben verwenden.',
    neverCancelable: 'Tickets können nicht online storniert werden.',
    tooCloseToCancel:
      'So kurz vor der Vorstellung können diese Tickets nicht online storniert werden.',
    cancelableUntil: 'Sie können bis {time} stornieren.',

    declined: 'Ihre Zahlung wurde abgelehnt',
    declinedHelp:
      'Es wurde nichts abgebucht, und Ihre Plätze sind noch reserviert. Versuchen Sie es erneut oder nutzen Sie eine andere Karte.',
    notCompleted: 'Ihre Zahlung wurde nicht abgeschlossen',
    notCompletedHelp: 'Es wurde nichts abgebucht, und Ihre Plätze sind noch reserviert.',
    notTaken: 'Ihre Zahlung über {total} wurde nicht abgebucht',
    notTakenHelp:
      'Ihre Bank zeigt sie womöglich einige Tage als vorgemerkt an. Danach verschwindet sie, es gibt also nichts zu erstatten.',
    notTakenAsCanceled: 'Die Buchung wurde vor der Abbuchung storniert.',
    notTakenAsPaid: 'Diese Plätze waren bereits bezahlt.',
    notTakenAsChanged: 'Ihre Plätze oder deren Preis haben sich während der Zahlung geändert.',
    notTakenAsExpired: 'Sie erreichte uns nach Ablauf Ihrer Zeit.',
    notTakenAsReleased: 'Sie erreichte uns, nachdem die Plätze freigegeben waren.',

    showIsCanceled: 'Diese Vorstellung fällt aus',
    showIsCanceledHelp: 'Diese Vorstellung von {film} findet leider nicht statt.',
    givenUp: 'Diese Plätze wurden freigegeben',
    givenUpHelp: 'Wir halten sie nicht mehr für {film} frei.',
    tooLate: 'Das war zu spät',
    tooLateHelp:
      'Ihre Plätze für {film} gingen zurück in den Verkauf, bevor uns eine Zahlung erreichte.',
    timeRanOut: 'Ihre Zeit ist abgelaufen',
    timeRanOutHelp: 'Ihre Plätze für {film} sind wieder im Verkauf und vielleicht noch frei.',
    notCharged: 'Es wurde nichts abgebucht.',
    mayShowAsPending:
      'Ihre Bank zeigt die Zahlung womöglich einige Tage als vorgemerkt an, danach verschwindet sie.',
    seeOtherShows: 'Andere Vorstellungen ansehen',
    chooseAgain: 'Plätze neu wählen',

    // Tickets
    booking: 'Buchung',
    booked: 'Ihre Buchung ist bestätigt',
    showIsOver: 'Diese Vorstellung ist vorbei',
    bookingIsExchanged: 'Diese Buchung wurde umgetauscht',
    bookingIsCanceled: 'Diese Buchung ist storniert',
    bookingNotFound: 'Wir finden diese Buchung nicht',
    bookingNotFoundHelp:
      'Öffnen Sie den Link in Ihrer Bestätigungs-E-Mail erneut und prüfen Sie, ob er vollständig kopiert wurde.',
    showCodes: 'Zeigen Sie jeden Code am Einlass vor, auf dem Handy oder auf Papier.',
    payAtBoxOffice: 'Bitte zahlen Sie {total} an der Kinokasse',
    keptUntil: 'Wir halten Ihre Plätze bis {time} frei.',

    tickets: 'Tickets',
    ticketTime: 'Beginn',
    ticketHall: 'Saal',
    ticketSeat: 'Platz',
    qrCodeFor: 'QR-Code für Platz {seat}',
    usedAt: 'Verwendet um {time}',
    printTickets: 'Tickets drucken',
    copyLink: 'Link kopieren',
    copied: 'Kopiert. Wer den Link hat, kann diese Tickets nutzen oder stornieren.',
    cannotCopy: 'Ihr Browser erlaubt das Kopieren nicht. Der Link lautet {url}',

    receipt: 'Beleg',
    bookedOn: 'Gebucht am {date}',
    paid: 'Bezahlt',
    refunded: 'Erstattet',
    stillToRefund: 'Noch zu erstatten',
    yourRefund: 'Ihre Erstattung',
    refundPaid: 'Wir haben {sum} erstattet.',
    refundSending: 'Eine Erstattung von {sum} ist auf dem Weg zu Ihrer Karte.',
    refundPending:
      'Eine Erstattung von {sum} ist auf dem Weg zu Ihrer Karte. Es dauert länger als üblich, womöglich einige Tage.',
    refundFailed:
      'Wir konnten {sum} nicht auf Ihre Karte erstatten. Bitte wenden Sie sich an die Kinokasse, die den Betrag anders auszahlt.',
    refundToCollect:
      'Ihnen steht eine Erstattung von {sum} zu. Bitte fragen Sie dort nach, wo Sie bezahlt haben.',
    refundDisputed:
      'Ihre Bank hat {sum} für Sie zurückgeholt, daher erstatten wir den Betrag nicht zusätzlich.',

    captureFailed: 'Wir konnten Ihre Zahlung nicht abbuchen',
    captureFailedHelp: 'Es wurde nichts abgebucht, und wir mussten {seats} freigeben.',
    seatsReplaced: 'Ersetzt: {seats}',
    seatsCanceled: 'Storniert: {seats}',
    noLongerValid: '{count, plural, one {Das Ticket gilt} other {Die Tickets gelten}} nicht mehr.',
    seeNewTickets: 'Neue Tickets ansehen',
    newTicketsElsewhere:
      'Die neuen Tickets haben einen eigenen Link. Sehen Sie in unserer letzten E-Mail nach oder fragen Sie an der Kinokasse.',

    changeOfPlan: 'Etwas dazwischengekommen?',
    cancelTickets: 'Tickets stornieren',
    tooLateToCancel: 'Für eine Online-Stornierung ist es zu spät.',
    noOnlineCancellation: 'Wir stornieren nicht online.',
    quoteBooking: 'Bitte wenden Sie sich an die Kinokasse und nennen Sie die Buchung {number}.',
    whichToCancel: 'Welche Tickets möchten Sie stornieren?',
    askToCancel: '{count, plural, one {# Ticket} other {# Tickets}} stornieren?',
    cancelSome: '{count, plural, one {# Ticket} other {# Tickets}} stornieren',
    cancelWarning:
      'Stornierte Plätze gehen sofort wieder in den Verkauf. Das lässt sich nicht rückgängig machen.',
    allTickets: 'Alle',
    keepTickets: 'Tickets behalten',
    canceling: 'Wird storniert…',
    refundUnknown: 'Ihre Erstattung wird berechnet…',
    nothingToRefund: 'Es gibt nichts zu erstatten.',
    youGetBack: 'Sie erhalten {sum} zurück.',
    tickSome: 'Markieren Sie die Tickets, die Sie stornieren möchten.',
    checkRefund:
      'Noch ist nichts storniert. Bitte prüfen Sie die Erstattung und versuchen Sie es erneut.',
    refundChanged:
      'Die Erstattung beträgt nicht mehr {sum}. Bitte prüfen Sie sie und versuchen Sie es erneut.',
    cancelUnanswered:
      'Wir wissen nicht, ob Ihre Tickets storniert wurden. Prüfen Sie Ihre Verbindung und versuchen Sie es erneut. Dabei kann nichts schiefgehen.',

    yourBookings: 'Ihre Buchungen',
    comingUp: 'Demnächst',
    pastAndCanceled: 'Vergangen und storniert',
    exchangedBooking: 'Umgetauscht',
    canceledBooking: 'Storniert',
    noBookings: 'Noch keine Buchungen',
    noBookingsHelp: 'Hier erscheinen die Buchungen aus diesem Browser.',
    bookedElsewhere:
      'Wenn Sie auf einem anderen Gerät gebucht haben, öffnen Sie den Link in Ihrer Bestätigungs-E-Mail.',
  },

  // The English of these is in src/site/messages.ts.
  site: {
    language: 'Sprache',
    skipToContent: 'Zum Inhalt springen',
    navigation: 'Website',
    whatsOn: 'Programm',
    seeWhatsOn: 'Programm ansehen',
    noConnection: 'Keine Verbindung. Die Anzeige ist womöglich veraltet.',
    cinema: 'Kino',
    openingSoon: 'Demnächst geöffnet',
    openingSoonHelp: 'Hier gibt es noch kein Programm. Bitte kommen Sie später wieder.',

    aboutTheFilm: 'Über den Film',
    endsAt: 'Ende {time}',
    otherShows: 'Andere Vorstellungen',
    signInElsewhere: 'Auf unserer Website anmelden und buchen',

    showNotFound: 'Wir finden diese Vorstellung nicht',
    showNotFoundHelp: 'Vielleicht wurde sie aus dem Programm genommen.',
    pageNotFound: 'Wir finden diese Seite nicht',
    pageNotFoundHelp: 'Prüfen Sie die Adresse oder beginnen Sie beim Programm.',

    taxNumber: 'Steuernummer {number}',
    findOnMap: 'Auf der Karte anzeigen',
    website: 'Unsere Website',
    terms: 'AGB',
    privacy: 'Datenschutzerklärung',
    demo: 'Dieses Kino und seine Filme sind für eine Demo erfunden.',
  },
} satisfies Translation;
