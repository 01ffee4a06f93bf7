/** Something that whoever runs Usher must put right. The message is one line that says how. */
export class SetupError extends Error {}

/** Another process has the embedded engine's directory. */
export class DirectoryInUse extends SetupError {}
