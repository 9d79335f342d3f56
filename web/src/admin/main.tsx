// The shared styles come first, so that the page's own styles can override them.
import "../ui/theme.css";
import "../ui/base.css";
import "../ui/buttons.css";
import "../ui/list.css";

import { PRODUCT_NAME } from "../text/common";

document.title = `Editor · ${PRODUCT_NAME}`;
