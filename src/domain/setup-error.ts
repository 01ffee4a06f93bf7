/** Something that whoever runs Usher must put right. The message is one line that says how. */
export class SetupError extends Error {}
