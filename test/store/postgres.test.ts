import { onTestFinished } from "vitest";
import { connectPostgres } from "../../store/postgres/connect.ts";
import { describePostgres } from "../support/postgres.ts";
import { storeSuite } from "./store-suite.ts";

describePostgres("the store on PostgreSQL", (postgres) => {
  storeSuite(async () => {
    const url = await postgres.newDatabase();
    const db = await connectPostgres(url);
    onTestFinished(() => db.destroy());
    return { url, db };
  });
});
