export const FILM = {
  rated: ({ certificate }: { certificate: string }): string => `Rated ${certificate}`,
  ratingLabel: 'Rated',
  runtimeHours: ({ hours }: { hours: number }): string => `${hours} hr`,
  runtimeMinutes: ({ minutes }: { minutes: number }): string => `${minutes} min`,
  showAttribute: (values: { attribute: string; name: string }): string => values.name,
  spokenIn: ({ language }: { language: string }): string => `In ${language}`,
  subtitledIn: ({ language }: { language: string }): string => `${language} subtitles`,
  showMoved: ({ time }: { time: string }): string => `This show has moved to ${time}`,
  showMovedFrom: ({ time }: { time: string }): string =>
    `It was on ${time}. Your seats are the same.`,
};
