// Loaded on demand. Naming the one export keeps the library's writers out of the build.
export { readXlsx } from 'hucre/xlsx';
