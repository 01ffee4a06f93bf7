/** The argument of a field that puts something into words. */
export const LANGUAGE = {
  description: 'A BCP 47 tag. Without it, or for a language that Usher lacks, this is English.',
};
