declare module "virtual:icons" {
  /** Each icon's outline in a box of 512 by 512. */
  const outlines: Record<string, string>;
  export default outlines;
}
