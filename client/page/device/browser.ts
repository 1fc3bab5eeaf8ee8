// Each of these keeps storage of its own, so a room that one has is unknown to the others.

const { userAgent, maxTouchPoints, standalone } = navigator as Navigator & { standalone?: boolean };

/** An iPad calls itself a Mac. */
const isIos = /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
const APP_MARKS = /; wv\)|FBAN|FBAV|Instagram|\bLine\/|MicroMessenger|Snapchat|Telegram/;

/** Apps that embed Safari itself, or Chrome itself, cannot be told from it. */
export const isInsideAnApp =
  !standalone && (APP_MARKS.test(userAgent) || (isIos && !userAgent.includes('Safari/')));

export const isBesideHomeScreen = isIos && !standalone;
