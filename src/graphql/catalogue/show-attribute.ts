import type { ShowAttribute } from '../../db/generated/enums.ts';
import { builder } from '../builder.ts';

export const ShowAttributeType = builder.enumType('ShowAttribute', {
  description: 'How a show is presented. New values may be added.',
  values: {
    THREE_D: { description: 'In 3D.' },
    IMAX: { description: 'In IMAX.' },
    DOLBY_ATMOS: { description: 'With Dolby Atmos sound.' },
    DOLBY_CINEMA: { description: 'In Dolby Cinema.' },
    MOTION_SEATS: { description: 'With moving seats or other effects.' },
    FILM_35MM: { description: 'From a 35 mm print.' },
    FILM_70MM: { description: 'From a 70 mm print.' },
    SUBTITLED: { description: 'With the dialogue translated on the screen.' },
    DUBBED: { description: 'With the dialogue recorded in another language.' },
    OPEN_CAPTIONS: { description: 'With speech and sounds written on the screen.' },
    CLOSED_CAPTIONS: { description: 'With captions on a personal device.' },
    AUDIO_DESCRIBED: { description: 'With the picture narrated through a headset.' },
    SIGN_LANGUAGE: { description: 'With a sign language interpreter.' },
    RELAXED: { description: 'Sensory friendly: lights up a little, sound down, free to move.' },
    PARENT_AND_BABY: { description: 'For adults who bring a baby.' },
    LIVE_EVENT: { description: 'A broadcast of theatre, music or sport.' },
    Q_AND_A: { description: 'With a talk or questions.' },
  } satisfies Record<ShowAttribute, { description: string }>,
});
