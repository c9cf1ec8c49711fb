// A link may lead to any page, and its token must not stay in the address.

import { token } from "./token.js";

token();
addEventListener("hashchange", token);
