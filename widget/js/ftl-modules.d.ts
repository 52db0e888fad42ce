/** The build makes one of these modules of each file in the catalogue. */
declare module "*.ftl.js" {
  const rows: string[][];
  export default rows;
}
