/** The OpenAPI document as a page, with example commands for the deployment at `baseUrl`. */
import type { Child } from "hono/jsx";
import type { PageMessages } from "../../shared/messages/en/pages.ts";
import type { Locale } from "../../shared/messages/locale.ts";
import { InlineMarkdown } from "../../shared/ui/components/text.tsx";
import { CATALOGS } from "../messages.ts";
import { ApiExamples } from "./api-examples.tsx";
import { renderPage } from "./layout.tsx";

/** The subset of OpenAPI that the routes use. */
interface ApiDocument {
  info: { description: string; version: string };
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

interface Operation {
  operationId: string;
  summary: string;
  description?: string;
  parameters?: Field[];
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content; headers?: Record<string, Field> }>;
}

interface Schema {
  $ref?: string;
  type?: string | string[];
  enum?: string[];
  items?: Schema;
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
}

type Messages = PageMessages["reference"];
type Content = Record<string, { schema: Schema }>;
type Field = { name: string; required?: boolean; description?: string; schema: Schema };

export function renderReferencePage(document: object, baseUrl: string, locale: Locale): string {
  const messages = CATALOGS[locale].pages.reference;
  const { info, paths, components } = document as ApiDocument;
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      path,
      method: method.toUpperCase(),
      ...operation,
    })),
  );
  const [leadStart, leadLink, leadEnd] = messages.lead(info.version);
  return renderPage(
    { title: messages.title, description: info.description, locale, returnUrl: "/reference" },
    <main class="reference">
      <nav aria-label={messages.calls}>
        {operations.map(({ path, method, operationId }) => (
          <a href={`#${operationId}`}>
            <span class="method">{method}</span> {path}
          </a>
        ))}
      </nav>
      <div>
        <h1>{messages.title}</h1>
        <p class="lead">
          {leadStart}
          <a href="/api/openapi.json">{leadLink}</a>
          {leadEnd}
        </p>
        <ApiExamples baseUrl={baseUrl} messages={messages} />
        {operations.map((operation) => renderOperation(operation, messages))}
        {Object.entries(components.schemas).map(([name, schema]) => (
          <section class="card" id={name}>
            <h2>{name}</h2>
            {renderSection(messages.fields, renderFields(listFields(schema), messages))}
          </section>
        ))}
      </div>
    </main>,
  );
}

function renderOperation(operation: Operation & { path: string; method: string }, messages: Messages): Child {
  const { path, method, summary, description = "", parameters = [], requestBody, responses } = operation;
  const bodies = requestBody?.content ?? {};
  const bodyFields = listFields(Object.values(bodies).find(({ schema }) => schema.properties)?.schema);
  const headerFields = Object.values(responses)
    .flatMap(({ headers = {} }) => Object.entries(headers))
    .map(([name, header]) => ({ ...header, name, required: false }));
  const responseItems = Object.entries(responses).map(([status, { description, content = {} }]) => {
    const links = Object.values(content).map(({ schema }) => schema.$ref && renderType(schema));
    return renderDefinition([<code>{status}</code>], [<InlineMarkdown text={description} />, " ", links]);
  });
  return (
    <section class="card" id={operation.operationId}>
      <h2>
        <span class="method">{method}</span> <code>{path}</code>
      </h2>
      <p>
        <InlineMarkdown text={messages.operation(summary, description)} />
      </p>
      {renderSection(messages.parameters, renderFields(parameters, messages))}
      {renderSection(messages.body(Object.keys(bodies)), renderFields(bodyFields, messages))}
      {renderSection(messages.responses, responseItems)}
      {renderSection(messages.responseHeaders, renderFields(headerFields, messages))}
    </section>
  );
}

/** The properties of an object schema and, recursively, of the items of its arrays. */
function listFields(schema: Schema = {}, prefix = ""): Field[] {
  return Object.entries(schema.properties ?? {}).flatMap(([name, property]) => [
    { name: prefix + name, schema: property, required: schema.required?.includes(name) },
    ...listFields(property.items, `${prefix}${name}[].`),
  ]);
}

function renderFields(fields: Field[], messages: Messages): Child[] {
  return fields.map(({ name, required, schema, description = schema.description ?? "" }) =>
    renderDefinition(
      [<code>{name}</code>, " ", required && <span class="quiet">{messages.required}</span>],
      [<span class="type">{renderType(schema)}</span>, <InlineMarkdown text={description} />],
    ),
  );
}

function renderType(schema: Schema): Child {
  const name = schema.$ref?.split("/").at(-1);
  if (name) return <a href={`#${name}`}>{name}</a>;
  return schema.items ? [renderType(schema.items), "[]"] : (schema.enum ?? [schema.type].flat()).join(" | ");
}

function renderDefinition(term: Child, definition: Child): Child {
  return (
    <div>
      <dt>{term}</dt>
      <dd>{definition}</dd>
    </div>
  );
}

function renderSection(title: string, items: Child[]): Child {
  return items.length > 0 && [<h3>{title}</h3>, <dl>{items}</dl>];
}
