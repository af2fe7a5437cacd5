import { Command } from "commander";

export const compareCommand: Command = new Command("compare");
