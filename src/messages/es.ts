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

  // The English of these is in the messages.ts files of packages/usher-react/src.
  library: {
    seatMap: 'Asientos',
    seatMapHelp:
      'Usa las flechas para moverte entre los asientos, e Intro o Espacio para elegir uno.',
    screen: 'Pantalla',
    zoomIn: 'Acercar',
    zoomOut: 'Alejar',
    wholeHall: 'Toda la sala',
    seatName:
      '{hasSection, select, true {{section}, } other {}}Fila {row}, asiento {number}, {details}',
    legend: 'Leyenda',
    available: 'Disponible',
    selected: 'Tu asiento',
    held: 'En proceso de reserva',
    taken: 'Ocupado',
    blocked: 'Bloqueado',
    wheelchair: 'Espacio para silla de ruedas',
    companion: 'Asiento de acompañante',
    sofa: 'Se venden juntos',

    loading: 'Cargando los asientos…',
    notFound: 'No se ha encontrado esta sesión.',
    failed: 'No se han podido cargar los asientos. Vuelve a cargar la página.',
    offline: 'Conexión perdida. Reconectando…',
    notYetOnSale:
      'Aún no está a la venta.{hasTime, select, true { La venta empieza el {time}.} other {}}',
    soldOut: 'Agotado. Los asientos que otros liberen aparecerán aquí al instante.',
    closed: 'La venta para esta sesión ha terminado.',
    canceled: 'Esta sesión se ha cancelado.',

    inQueue: 'Estás en la cola',
    queuePosition: 'Tu posición',
    queueWait:
      '{minutes, plural, =0 {Menos de un minuto de espera} one {Menos de un minuto de espera} other {Unos # minutos de espera}}',
    queuePaused: 'La cola está en pausa por ahora.',
    queueDraw:
      'La venta empieza el {time}. Quienes estén aquí entonces recibirán una posición al azar.',
    queueHelp: 'Deja esta página abierta y avanzará sola. Si la recargas, conservas tu posición.',
    queueSoldOut: 'Esta sesión está agotada',
    queueReturns: 'Puedes seguir en la cola por si se devuelven asientos.',
    yourTurn: 'Es tu turno. Elige tus asientos. Hora límite: {time}.',
    turnOver: 'Tu turno ha terminado',
    turnOverButHeld:
      'Tu turno ha terminado, pero aún puedes reservar los asientos que tienes retenidos.',
    joinAgain: 'Volver a la cola',
    signInRequired: 'Necesitas una cuenta para reservar esta sesión',
    signIn: 'Acceder',
    noSignInPage: 'Pregunta en taquilla, por favor.',

    partySize: 'Número de asientos',
    fewer: 'Menos asientos',
    more: 'Más asientos',
    bestSeats: '{count, plural, one {El mejor asiento} other {Los # mejores asientos}}',
    withWheelchair: 'Con espacio para silla de ruedas',

    yourSeats: 'Tus asientos',
    noSeats: 'Elige asientos en el plano o deja que busquemos los mejores.',
    ticketTypeFor: 'Tipo de entrada para {seat}',
    remove: 'Quitar {seats}',
    seatCount: '{count, plural, one {# asiento} other {# asientos}}',
    total: 'Total',
    includesFees: 'Incluye {fees} de gastos de gestión',
    selection: '{seats} {seatsCount, plural, one {retenido} other {retenidos}}. Total {total}.',
    checkout: 'Continuar',

    timeLeft: 'Retenidos durante',
    timeIsShort: 'Tus asientos se liberarán pronto.',
    moreTime: 'Necesito más tiempo',

    refusal: `{code, select,
      HOLD_EXPIRED {Se ha agotado el tiempo y tus asientos se han liberado.}
      HOLD_RELEASED {Tus asientos ya no están retenidos.}
      SINGLE_GAP {No dejes {seats} {seatsCount, plural, one {vacío y aislado} other {vacíos y aislados}}, por favor.}
      UNAVAILABLE {La taquilla no responde en este momento.}
      RATE_LIMITED {Demasiadas solicitudes. Vuelve a intentarlo en un momento.}
      other {{message}}}`,
    takeInstead: 'Elegir {seats} en su lugar',
    moveTo: 'Cambiar a {seats}',
    holdAgain: 'Volver a elegir {seats}',
    sitApart: 'Buscar asientos separados',
    dismiss: 'Cerrar',

    // Any page
    pageLoading: 'Cargando',
    youAreOffline: 'No tienes conexión',
    youAreOfflineHelp: 'Esta página se cargará en cuanto vuelvas a tener conexión.',
    unreachable: 'No podemos conectar con la taquilla',
    unreachableHelp: 'Seguiremos intentándolo, y esta página se cargará en cuanto lo consigamos.',
    tryAgain: 'Reintentar ahora',
    unanswered:
      'No hemos podido conectar con la taquilla. Comprueba tu conexión y vuelve a intentarlo.',

    crashed: 'Algo ha fallado',
    crashedHelp: 'Los asientos que tenías retenidos o reservados siguen siendo tuyos.',
    reload: 'Volver a cargar la página',

    // Film
    rated: 'Calificación {certificate}',
    ratingLabel: 'Calificación',
    runtimeHours: '{hours} h',
    runtimeMinutes: '{minutes} min',
    showAttribute: `{attribute, select,
      AUDIO_DESCRIBED {Audiodescripción}
      CLOSED_CAPTIONS {Subtítulos individuales}
      DUBBED {Doblada}
      LIVE_EVENT {Evento en directo}
      MOTION_SEATS {Butacas con movimiento}
      OPEN_CAPTIONS {Subtítulos accesibles}
      PARENT_AND_BABY {Con bebés}
      Q_AND_A {Con coloquio}
      RELAXED {Sesión relajada}
      SIGN_LANGUAGE {Lengua de signos}
      SUBTITLED {Subtitulada}
      other {{name}}}`,
    spokenIn: 'En {language}',
    subtitledIn: 'Subtítulos en {language}',
    showMoved: 'Esta sesión se ha trasladado al {time}',
    showMovedFrom: 'Estaba prevista el {time}. Tus asientos son los mismos.',

    // Showtimes
    days: 'Días',
    earlier: 'Antes',
    later: 'Después',
    today: 'Hoy',
    earlyOn: 'Madrugada del {day}',
    nearlyFull: 'Casi agotado',
    showSoldOut: 'Agotado',
    onSaleSoon: 'Pronto a la venta',
    bookingClosed: 'Venta cerrada',
    seeDay: 'Ver el {day}',
    noShowsOn: 'No hay sesiones el {day}',
    nothingAnnounced: 'Aún no hemos anunciado nada con tanta antelación.',
    moreSoon: 'Pronto habrá más.',
    cinemaNotFound: 'No encontramos ese cine',
    cinemaNotFoundHelp: 'Puede que haya cerrado o se haya trasladado.',

    // Checkout
    checkoutHeading: 'Pago',
    changeSeats: 'Cambiar asientos',
    yourOrder: 'Tu pedido',
    confirmingPayment: 'Confirmando tu pago',
    confirmingPaymentHelp:
      'Suele tardar unos segundos. No hace falta volver a pagar: si el pago se ha completado, tus entradas aparecerán aquí y llegarán por correo.',
    orderNotFound: 'No encontramos ese pedido',
    orderNotFoundHelp:
      'Un pedido solo se abre en el navegador donde se empezó. Si has pagado, tus entradas están en el correo de confirmación.',

    yourDetails: 'Tus datos',
    name: 'Nombre',
    nameMistake: 'Escribe tu nombre.',
    email: 'Correo electrónico',
    emailHint: 'Te enviaremos aquí tus entradas.',
    emailMistake: 'Escribe una dirección como nombre@example.com.',
    confirmBooking: 'Confirmar reserva',
    pay: 'Pagar {total}',
    oneMoment: 'Un momento…',
    noOnlinePayment: 'No aceptamos pagos en línea',
    noOnlinePaymentHelp: 'Compra tus entradas en taquilla, por favor.',

    companionTicket: 'Acompañante',
    canceledTicket: 'Cancelada',
    free: 'Gratis',
    totalIncludesFees: 'Incluye {fees} de gastos de gestión.',
    totalIncludesTax: 'Incluye {tax} de impuestos.',
    totalIncludesBoth: 'Incluye {fees} de gastos de gestión y {tax} de impuestos.',
    totalChanged: 'El total ha cambiado de {was} a {now}',
    totalChangedHelp:
      'Tu pedido se ha cambiado en otra pestaña o ventana, y ahora es para {seats}.',

    acceptTerms: 'Al reservar aceptas nuestras <a>condiciones de venta</a>.',
    readPrivacy: 'Nuestra <a>política de privacidad</a> explica cómo usamos tus datos.',
    neverCancelable: 'Las entradas no se pueden cancelar en línea.',
    tooCloseToCancel: 'Falta muy poco para la sesión para cancelar estas entradas en línea.',
    cancelableUntil: 'Puedes cancelar hasta el {time}.',

    declined: 'Tu pago ha sido rechazado',
    declinedHelp:
      'No se te ha cobrado y tus asientos siguen retenidos. Vuelve a intentarlo o usa otra tarjeta.',
    notCompleted: 'Tu pago no se ha completado',
    notCompletedHelp: 'No se te ha cobrado y tus asientos siguen retenidos.',
    notTaken: 'Tu pago de {total} no se ha cobrado',
    notTakenHelp:
      'Tu banco puede mostrarlo como pendiente unos días. Después desaparecerá, así que no hay nada que reembolsar.',
    notTakenAsCanceled: 'La reserva se canceló antes del cobro.',
    notTakenAsPaid: 'Estos asientos ya estaban pagados.',
    notTakenAsChanged: 'Tus asientos o su precio cambiaron mientras pagabas.',
    notTakenAsExpired: 'Nos llegó cuando ya se había agotado tu tiempo.',
    notTakenAsReleased: 'Nos llegó cuando los asientos ya se habían liberado.',

    showIsCanceled: 'Esta sesión está cancelada',
    showIsCanceledHelp: 'Lo sentimos: esta sesión de {film} no tendrá lugar.',
    givenUp: 'Estos asientos se han liberado',
    givenUpHelp: 'Ya no los retenemos para {film}.',
    tooLate: 'Ha sido demasiado tarde',
    tooLateHelp: 'Tus asientos para {film} volvieron a la venta antes de que nos llegara el pago.',
    timeRanOut: 'Se ha agotado el tiempo',
    timeRanOutHelp: 'Tus asientos para {film} vuelven a estar a la venta y quizá sigan libres.',
    notCharged: 'No se te ha cobrado.',
    mayShowAsPending:
      'Tu banco puede mostrar el pago como pendiente unos días, y después desaparecerá.',
    seeOtherShows: 'Ver otras sesiones',
    chooseAgain: 'Volver a elegir asientos',

    // Tickets
    booking: 'Reserva',
    booked: 'Reserva confirmada',
    showIsOver: 'Esta sesión ha terminado',
    bookingIsExchanged: 'Esta reserva se ha cambiado',
    bookingIsCanceled: 'Esta reserva está cancelada',
    bookingNotFound: 'No encontramos esa reserva',
    bookingNotFoundHelp:
      'Vuelve a abrir el enlace del correo de confirmación y comprueba que se ha copiado entero.',
    showCodes: 'Muestra cada código en la puerta, en el móvil o en papel.',
    payAtBoxOffice: 'Paga {total} en taquilla, por favor',
    keptUntil: 'Guardaremos tus asientos hasta el {time}.',

    tickets: 'Entradas',
    ticketTime: 'Hora',
    ticketHall: 'Sala',
    ticketSeat: 'Asiento',
    qrCodeFor: 'Código QR del asiento {seat}',
    usedAt: 'Usada: {time}',
    printTickets: 'Imprimir entradas',
    copyLink: 'Copiar enlace',
    copied: 'Copiado. Cualquiera que tenga el enlace puede usar o cancelar estas entradas.',
    cannotCopy: 'Tu navegador no permite copiarlo. El enlace es {url}',

    receipt: 'Recibo',
    bookedOn: 'Reservado el {date}',
    paid: 'Pagado',
    refunded: 'Reembolsado',
    stillToRefund: 'Pendiente de reembolso',
    yourRefund: 'Tu reembolso',
    refundPaid: 'Hemos reembolsado {sum}.',
    refundSending: 'Un reembolso de {sum} está de camino a tu tarjeta.',
    refundPending:
      'Un reembolso de {sum} está de camino a tu tarjeta. Está tardando más de lo habitual, quizá unos días.',
    refundFailed:
      'No hemos podido devolver {sum} a tu tarjeta. Ponte en contacto con la taquilla, que te lo pagará de otra forma.',
    refundToCollect: 'Te corresponde un reembolso de {sum}. Pídelo donde pagaste.',
    refundDisputed: 'Tu banco ha recuperado {sum} por ti, así que no lo reembolsaremos otra vez.',

    captureFailed: 'No hemos podido cobrar tu pago',
    captureFailedHelp: 'No se te ha cobrado, y hemos tenido que liberar {seats}.',
    seatsReplaced: 'Cambio: {seats}',
    seatsCanceled: 'Cancelación: {seats}',
    noLongerValid:
      '{count, plural, one {La entrada ya no es válida} other {Las entradas ya no son válidas}}.',
    seeNewTickets: 'Ver tus nuevas entradas',
    newTicketsElsewhere:
      'Las nuevas entradas tienen su propio enlace. Busca nuestro último correo o pregunta en taquilla.',

    changeOfPlan: '¿Cambio de planes?',
    cancelTickets: 'Cancelar entradas',
    tooLateToCancel: 'Es demasiado tarde para cancelar en línea.',
    noOnlineCancellation: 'No cancelamos en línea.',
    quoteBooking: 'Habla con la taquilla e indica la reserva {number}.',
    whichToCancel: '¿Qué entradas quieres cancelar?',
    askToCancel: '¿Cancelar {count, plural, one {# entrada} other {# entradas}}?',
    cancelSome: 'Cancelar {count, plural, one {# entrada} other {# entradas}}',
    cancelWarning: 'Los asientos cancelados vuelven a la venta al instante. No se puede deshacer.',
    allTickets: 'Todas',
    keepTickets: 'Conservar mis entradas',
    canceling: 'Cancelando…',
    refundUnknown: 'Calculando tu reembolso…',
    nothingToRefund: 'No hay nada que reembolsar.',
    youGetBack: 'Te devolveremos {sum}.',
    tickSome: 'Marca las entradas que quieres cancelar.',
    checkRefund: 'Aún no se ha cancelado nada. Revisa el reembolso y vuelve a intentarlo.',
    refundChanged: 'El reembolso ya no es de {sum}. Revísalo y vuelve a intentarlo.',
    cancelUnanswered:
      'No sabemos si tus entradas se han cancelado. Comprueba tu conexión y vuelve a intentarlo: no hay ningún riesgo.',

    yourBookings: 'Tus reservas',
    comingUp: 'Próximas',
    pastAndCanceled: 'Pasadas y canceladas',
    exchangedBooking: 'Cambiada',
    canceledBooking: 'Cancelada',
    noBookings: 'Aún no hay reservas',
    noBookingsHelp: 'Aquí aparecen las reservas que hagas en este navegador.',
    bookedElsewhere:
      'Si reservaste en otro dispositivo, abre el enlace del correo de confirmación.',
  },

  // The English of these is in src/site/messages.ts.
  site: {
    language: 'Idioma',
    skipToContent: 'Ir al contenido',
    navigation: 'Sitio',
    whatsOn: 'Cartelera',
    seeWhatsOn: 'Ver la cartelera',
    noConnection: 'Sin conexión. Lo que ves puede estar desactualizado.',
    cinema: 'Cine',
    openingSoon: 'Próxima apertura',
    openingSoonHelp: 'Aún no hay programación. Vuelve más tarde.',

    aboutTheFilm: 'Sobre la película',
    endsAt: 'termina: {time}',
    otherShows: 'Otras sesiones',
    signInElsewhere: 'Accede y reserva en nuestro sitio web',

    showNotFound: 'No encontramos esa sesión',
    showNotFoundHelp: 'Puede que se haya retirado de la programación.',
    pageNotFound: 'No encontramos esa página',
    pageNotFoundHelp: 'Comprueba la dirección o vuelve a empezar desde la cartelera.',

    taxNumber: 'Número fiscal {number}',
    findOnMap: 'Vernos en el mapa',
    website: 'Nuestro sitio web',
    terms: 'Condiciones de venta',
    privacy: 'Política de privacidad',
    demo: 'Este cine y sus películas son inventados, como demostración.',
  },
} satisfies Translation;
