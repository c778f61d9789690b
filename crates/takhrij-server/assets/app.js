// Conveniences only: every page can be read, and every form sent, without these.

import "./answer.js";
import "./copy.js";
import "./documents.js";
import "./files.js";
import "./forms.js";
import "./graph.js";
import "./library.js";
import "./link.js";
import "./translate.js";
import "./typed.js";
