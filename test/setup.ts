// Loaded before any test, because an OpenAI client made before nock would bypass it.
import nock from "nock";

// This runs before each file, so none meets the interceptors of another.
nock.cleanAll();
nock.disableNetConnect();
nock.enableNetConnect(/^(127\.0\.0\.1|localhost)(:\d+)?$/);
