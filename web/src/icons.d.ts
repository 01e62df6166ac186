declare module "virtual:icons" {
  /** The address of a JSON file with the outline of each icon, by name. */
  const address: string;
  export default address;
}
