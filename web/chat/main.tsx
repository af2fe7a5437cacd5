import { render } from "preact";
import "../shared/base.css";
import { formatMoney } from "../shared/format.ts";
import { Loading } from "../shared/states.tsx";

render(<Loading label={formatMoney(0, "USD")} />, document.body);
