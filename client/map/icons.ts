export const AREA_ICON = 'M12 4a8 8 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0';
export const PIN_ICON =
  'M12 21c-4-4-7-7.5-7-11a7 7 0 0 1 14 0c0 3.5-3 7-7 11zM12 7.5a2.5 2.5 0 1 0 .01 0';
export const POSITION_ICON = 'M20 4L4 11l7 2 2 7z';
export const FAIR_ICON = 'M3 12h6M6 9l3 3-3 3M21 12h-6M18 9l-3 3 3 3M12 6v12';
export const TIMETABLE_ICON = 'M7 4h10a2 2 0 0 1 2 2v11H5V6a2 2 0 0 1 2-2zM5 12h14M8 17v3M16 17v3';
