import { Command } from "commander";

export const exportCommand: Command = new Command("export");
