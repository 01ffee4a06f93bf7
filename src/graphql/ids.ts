/** Options for a required argument or input field that takes an id. */
export const BOOKING_ID = { required: true, description: "The booking's id." } as const;
export const CINEMA_ID = { required: true, description: "The cinema's id." } as const;
export const DISCOUNT_ID = { required: true, description: "The discount's id." } as const;
export const HOLD_ID = { required: true, description: "The hold's id." } as const;
export const SHOW_ID = { required: true, description: "The show's id." } as const;
export const GIFT_CARD_ID = { required: true, description: "The gift card's id." } as const;
