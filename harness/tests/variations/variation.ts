/** A solution with some text replaced, and each check that should then not pass: failed, or with `?` left for review. */
export type Variation = [about: string, unpassed: string, ...edits: [find: string, replace: string][]];
export type Edit = [string, string];
