import { SERVER_CATALOG as ENGLISH, type ServerCatalog } from "../shared/messages/en/server-catalog.ts";
import type { Locale } from "../shared/messages/locale.ts";
import { SERVER_CATALOG as CHINESE } from "../shared/messages/zh/server-catalog.ts";

export const CATALOGS: Record<Locale, ServerCatalog> = { en: ENGLISH, zh: CHINESE };
