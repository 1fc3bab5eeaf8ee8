/** The SHA-256 of fixtures/helsinki.pack. It ships with the app, so a room only names it. */
export const BUNDLED_PACK = '68e4c0473157ac90084a2a74f8d1f1155666fe867c4251326b3d37b726da3898';
