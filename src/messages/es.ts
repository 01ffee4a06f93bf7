// Machine-made, and not yet reviewed by a native speaker.
import type { Translation } from './en.ts';

const seats = (one: string, other: string): string =>
  `{seatsCount, plural, one {El asiento {seats} ${one}} other {Los asientos {seats} ${other}}}`;
const ID = '{showsId, select, true { ({id})} other {}}';

export default {
  refusals: {
    INVALID_INPUT: `{plain, select, true {} other {{field}: }}{cause}${ID}`,
    NOT_FOUND: `No se ha encontrado {thing, select,
      booking {esta reserva}
      bookingOrShow {esta reserva o sesión}
      cinema {este cine}
      hall {esta sala}
      hallInCinema {esta sala}
      hold {esta selección de asientos}
      movie {esta película}
      payment {este pago}
      refund {este reembolso}
      show {esta sesión}
      ticket {esta entrada}
      other {este elemento}}.`,
    IDEMPOTENCY_KEY_REUSED: 'Esta clave de idempotencia se ha usado para otra solicitud.',

    EDITED_MEANWHILE: 'Alguien ha cambiado esto mientras tanto.',
    HALL_BUSY: `{by, select,
      newShow {Otra sesión acaba de ocupar la sala a esa hora.}
      longerFilm {Con esa duración, una sesión de esta película se solaparía con la siguiente.}
      other {{title}${ID} ocupa la sala durante {minutes} minutos desde las {time} del {date}.}}`,
    INVALID_FILE:
      'El archivo tiene {count, plural, one {un error} other {# errores}}, así que no se ha importado nada.',
    SHOW_CANCELED: 'Esta sesión está cancelada.',
    SHOW_HAS_SALES: `Una sesión con asientos retenidos o reservados no puede {change, select,
      hall {cambiar de sala}
      film {cambiar de película}
      other {volver a ser un borrador}}.`,

    SALES_NOT_OPEN: 'Esta sesión aún no está a la venta.',
    SALES_CLOSED: `{isShowCanceled, select,
      true {Esta sesión está cancelada.}
      other {La venta para esta sesión ha terminado.}}`,
    SIGN_IN_REQUIRED: 'Accede a tu cuenta para reservar asientos en esta sesión.',
    NOT_ADMITTED: `{hadTurn, select,
      true {Tu turno para elegir asientos ha terminado.}
      other {Esta sesión tiene cola. Únete a ella y espera tu turno.}}`,
    UNKNOWN_SEAT: 'En esta sala no existe el asiento {seat}.',
    SEATS_UNAVAILABLE: `${seats('ya no está disponible', 'ya no están disponibles')}.`,
    NOT_ENOUGH_SEATS: `{lack, select,
      category {Esta sesión no tiene asientos de esa categoría y precio.}
      together {No quedan suficientes asientos juntos de ese tipo. Prueba con un grupo más pequeño o separado.}
      other {No quedan suficientes asientos de ese tipo.}}`,
    TOO_MANY_SEATS: `El límite para esta sesión es de {limit} por persona{already, plural,
      =0 {}
      other {, y ya tienes #}}.`,
    ADDRESS_LIMIT_REACHED:
      'Hay demasiados asientos retenidos desde tu red. Vuelve a intentarlo en unos minutos.',
    SINGLE_GAP: `${seats('quedaría vacío y aislado', 'quedarían vacíos y aislados')}. Por favor, no dejes huecos.`,
    GROUP_INCOMPLETE: `${seats('se vende', 'se venden')} con el resto del sofá o del grupo.`,
    COMPANION_NEEDS_WHEELCHAIR: `${seats('solo se puede', 'solo se pueden')} reservar con un espacio cercano para silla de ruedas.`,
    TICKET_TYPE_UNAVAILABLE:
      'Aquí no se vende ninguna entrada{isNamed, select, true { «{ticketType}»} other {}} para el asiento {seat}.',

    CODE_UNKNOWN: 'No conocemos este código. Compruébalo, por favor.',
    CODE_NOT_VALID: `{why, select,
      early {Este código todavía no es válido.}
      membershipEnded {Este carné de socio ha caducado.}
      other {Este código ya no es válido.}}`,
    CODE_NOT_APPLICABLE: `Este código no vale para {to, select,
      film {esta película}
      show {esta sesión}
      day {las sesiones de este día}
      channel {las entradas compradas aquí}
      other {estas entradas}}.`,
    CODE_USED_UP: `{ticketsLeft, plural,
      =0 {{isForCustomer, select,
        true {Ya has usado este código todas las veces permitidas.}
        other {Este código se ha agotado.}}}
      one {Este código solo vale para una entrada.}
      other {Este código solo vale para # entradas.}}`,
    CODE_NEEDED: 'Estos asientos solo se pueden reservar con el código que los desbloqueó.',

    UNKNOWN_TICKET: 'Ninguna entrada tiene este código.',
    WRONG_CINEMA: 'Esta entrada es para otro cine.',
    WRONG_SHOW: 'Esta entrada es para otra sesión.',
    ALREADY_CHECKED_IN: 'Esta entrada ya se ha usado.',
    TICKET_CANCELED: `{wasExchanged, select, true {Esta entrada se cambió por otra.} other {{isShowCanceled, select,
      true {La sesión de esta entrada está cancelada.}
      other {Esta entrada está cancelada.}}}}`,
    TICKET_USED: 'La entrada del asiento {seat} ya se ha usado.',
    TICKET_UNPAID: 'Paga primero en taquilla, por favor.',

    RESERVATIONS_CLOSED: 'Las reservas se cierran {minutes} minutos antes de la sesión.',
    BOOKING_CANCELED: `{wasExchanged, select,
      true {Esta reserva se ha cambiado por otra.}
      other {Esta reserva está cancelada.}}`,

    NO_EMAIL_ADDRESS: 'No hay ninguna dirección de correo a la que enviarlo.',
    TOO_MANY_ENDPOINTS: 'Ya tienes {limit} direcciones de webhook. Elimina una primero.',

    PAYMENTS_NOT_SET_UP: 'Este cine no admite pagos en línea. Paga en taquilla, por favor.',
    NOTHING_TO_PAY: `{on, select,
      hold {Estos asientos son gratuitos y solo hay que confirmarlos.}
      other {No hay nada que pagar por esta reserva.}}`,
    AMOUNT_NOT_PAYABLE: 'Este importe no se puede pagar en línea. Paga en taquilla, por favor.',
    TOO_MANY_PAYMENTS: 'Ha habido demasiados intentos de pagar estos asientos.',
    PROVIDER_UNAVAILABLE: 'El servicio de pago no responde en este momento. Vuelve a intentarlo.',
    TENDERS_DO_NOT_ADD_UP:
      'Las partes suman {tendered} y el total es {total}, en la unidad menor de la moneda.',
    PAYMENT_IN_PROGRESS: `{step, select,
      refund {El servicio de pago está haciendo este reembolso.}
      other {El pago aún se está cobrando. Vuelve a intentarlo en un momento.}}`,
    PAYMENT_DISPUTED:
      'No pagues este reembolso. El banco del cliente ha recuperado el dinero tras una disputa.',
    REFUND_TOO_LARGE: 'Solo queda por reembolsar {left}, en la unidad menor de la moneda.',

    HOLD_EXPIRED: 'Se ha agotado el tiempo para reservar estos asientos.',
    HOLD_RELEASED: `{isShowCanceled, select,
      true {Esta sesión está cancelada.}
      other {Estos asientos se han liberado.}}`,
    HOLD_ALREADY_CONFIRMED: 'Estos asientos ya están reservados.',
    HOLD_LIMIT_REACHED: 'Estos asientos no se pueden retener más tiempo.',
    PAYMENT_REQUIRED: 'Estos asientos aún no están pagados.',
    TOTAL_CHANGED: 'El importe ha cambiado desde que se mostró. Revísalo, por favor.',
    SHOW_MOVED: 'Esta sesión ha cambiado de hora. Revísala, por favor.',
    CANCELLATION_NOT_ALLOWED: 'Pide al cine que cancele esta reserva.',
    CANCELLATION_CLOSED:
      'Es demasiado tarde para cancelar en línea. Ponte en contacto con el cine.',
  },

  causes: {
    EMPTY: 'no puede estar vacío',
    TOO_LONG: 'debe tener como máximo {limit} caracteres',
    HAS_NUL: 'no puede contener un carácter NUL',
    NOT_UNICODE: 'debe ser Unicode válido',
    NOT_AN_EMAIL: 'debe tener la forma nombre@example.com',
    NOT_A_PHONE: 'debe ser un número de teléfono',
    NO_SEATS: 'debe indicar al menos un asiento',
    TOO_MANY_SEATS: 'debe indicar como máximo {limit} asientos',
    LEAVES_NO_SEAT: 'no deja ningún asiento; libera la selección en su lugar',
    SEAT_TWICE: 'indica dos veces el asiento {seat}',
    SEAT_ALSO_ADDED: 'el asiento {seat} también se está añadiendo',
    SEAT_NOT_HELD: 'el asiento {seat} no está en la selección',
    SEAT_NOT_BOOKED: 'el asiento {seat} no está en esta reserva',
  },

  reasons: {
    SHOW_CANCELED: 'La sesión está cancelada.',
    RESERVATION_LAPSED: 'La reserva no se pagó a tiempo.',
    CAPTURE_FAILED: 'No se pudo cobrar el pago.',
    DUE_ON_INVOICE: 'Con factura.',
    DUE_ON_ARRIVAL: 'Se paga al llegar.',
    PAID: 'Pagado.',
    EXCHANGED: 'La reserva se cambió.',
    EXCHANGED_FOR: 'Por {bookingNumber}.',
    REFUNDED_AT_PROVIDER: 'Reembolsado desde el panel del servicio de pago.',
    REFUND_FAILED: 'El servicio de pago no pudo hacer este reembolso.',
    PAID_IN_TEST_MODE: 'Se pagó en modo de prueba, así que no se mueve dinero.',
    PAID_TO_ANOTHER_ACCOUNT: 'Se pagó a otra cuenta del servicio de pago. Reembólsalo desde allí.',
    CHANGED_WHILE_PAYING: 'La reserva cambió mientras se pagaba.',
    BOUGHT_NO_SEATS: 'El pago no compró ningún asiento.',
    HALL_CHANGED: 'La sesión cambió de sala.',
    FEE_KEPT: 'Los gastos de gestión no se reembolsan.',
    SEAT_REMOVED: 'El asiento se retiró de la sala.',
  },

  mail: {
    subject: '{heading}: {title}, {time}',
    greeting: '{isNamed, select, true {Hola, {name}:} other {Hola:}}',
    labelled: '{label}: {value}',

    confirmationHeading: 'Tus entradas',
    confirmation:
      'Tus asientos para {title} están reservados. Muestra cada código QR en la puerta.',
    exchangeHeading: 'Tus nuevas entradas',
    exchange:
      'Hemos cambiado tus asientos. Usa estas entradas, porque las anteriores ya no son válidas.',
    exchangeRefund: 'Las nuevas cuestan menos, así que te reembolsamos {amount}.',
    movedHeading: 'Tu sesión ha cambiado de hora',
    moved:
      '{title} empieza ahora el {time}, en lugar del {oldTime}. Conservas tus asientos y tus entradas siguen siendo válidas.',
    refundHeading: 'Tu reembolso',
    refund:
      'Te hemos reembolsado {amount}. Un reembolso a una tarjeta puede tardar unos días en aparecer.',
    notTakenHeading: 'No se te ha cobrado{isBooked, select, true { dos veces} other {}}',
    notTaken: `Tu pago de {amount} no se ha cobrado. {isBooked, select,
      true {Estos asientos ya estaban reservados, y esa reserva se mantiene.}
      other {No hay ningún asiento reservado.}} Tu banco puede mostrar el importe como pendiente durante unos días.`,
    canceledHeading: `Se ha cancelado {what, select,
      show {tu sesión}
      part {parte de tu reserva}
      other {tu reserva}}`,
    showCanceled: 'Lo sentimos, esta sesión no tendrá lugar.',
    ticketsCanceled:
      '{count, plural, one {Tu entrada para {seats} ya no es válida} other {Tus entradas para {seats} ya no son válidas}}.',
    seatsKept: 'Conservas {seats}.',
    refundDue: 'Te corresponde un reembolso de {amount}.',
    payBy:
      'Paga {amount} en taquilla antes del {time}. Después, tus asientos volverán a ponerse a la venta.',

    reason: 'Motivo',
    film: 'Película',
    when: 'Cuándo',
    where: 'Dónde',
    booking: 'Reserva',
    total: 'Total',
    fees: 'Gastos incl.',
    tax: 'Impuestos incl.',
    seat: 'Asiento {seat}',
    code: 'Código',
    qrCode: 'Código QR: {seat}',
    openBooking: 'Abrir tu reserva',
    chooseAgain: 'Volver a elegir asientos',
    allTickets: 'En el enlace están tus {count} entradas.',
    feeKept: 'Si cancelas, los gastos de gestión no se reembolsan.',
    cancelUntil: 'Puedes cancelar desde el enlace hasta el {time}.',
    keepLink: 'No compartas el enlace: quien lo tenga tiene tus entradas.',
    taxNumber: 'Número fiscal {number}',
    website: 'Sitio web',
    terms: 'Condiciones',
    privacy: 'Privacidad',
    calendarEntry:
      '{hall}: {isCanceled, select, true {cancelada} other {{seats}}}\nReserva {number}',
  },

  payment: {
    description: '{count, plural, one {# entrada} other {# entradas}} para {title} en {cinema}',
    sandboxTitle: 'Pago de prueba',
    sandboxWarning: 'Esto es un entorno de pruebas.',
    sandboxExplanation: 'No cobra dinero ni pide ninguna tarjeta.',
    pay: 'Pagar {amount}',
    approve: 'Aprobar',
    decline: 'Rechazar',
    closed: 'Este pago ya no está abierto.',
    back: 'Volver al cine',
  },
} satisfies Translation;
