export const FORMATS = ['text', 'json', 'html', 'junit', 'autolab', 'gradescope'] as const;
export type Format = (typeof FORMATS)[number];
