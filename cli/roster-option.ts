import { Option } from "commander";

export const rosterOption: Option = new Option(
  "--roster <module>",
  "a JavaScript module that exports your team as `roster`",
);
