import { isJsonObject, type JsonObject, type JsonValue } from '@rea/evidence-core';

/** Turns the plain JSON of a message into its special form. Undefined when its value has none, and stays plain. */
type Form = (members: JsonObject) => JsonValue | undefined;

const FIRST_SECOND = Date.parse('0001-01-01T00:00:00Z') / 1000;
const LAST_SECOND = Date.parse('9999-12-31T23:59:59Z') / 1000;
const LONGEST_DURATION = 315_576_000_000;

/** None, three, six or nine digits. */
function fraction(nanos: number): string {
  return nanos === 0
    ? ''
    : `.${String(nanos)
        .padStart(9, '0')
        .replace(/(?:000){1,2}$/, '')}`;
}

const timestamp: Form = (members) => {
  const [seconds, nanos] = [Number(members.seconds ?? 0), Number(members.nanos ?? 0)];
  if (!(seconds >= FIRST_SECOND && seconds <= LAST_SECOND && nanos >= 0 && nanos < 1e9)) return undefined;
  return `${new Date(seconds * 1000).toISOString().slice(0, 19)}${fraction(nanos)}Z`;
};

const duration: Form = (members) => {
  const [seconds, nanos] = [Number(members.seconds ?? 0), Number(members.nanos ?? 0)];
  if (!(Math.abs(seconds) <= LONGEST_DURATION && Math.abs(nanos) < 1e9 && seconds * nanos >= 0)) return undefined;
  return `${seconds < 0 || nanos < 0 ? '-' : ''}${Math.abs(seconds)}${fraction(Math.abs(nanos))}s`;
};

const fieldMask: Form = ({ paths = [] }) => {
  // Only lower snake case survives the way to camel case and back.
  if (!Array.isArray(paths) || paths.some((path) => /[A-Z,]|_(?![a-z])/.test(String(path)))) return undefined;
  return paths.join(',').replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
};

const wrapper =
  (absent: JsonValue): Form =>
  ({ value }) =>
    value ?? absent;

const FORMS: Record<string, Form> = {
  Timestamp: timestamp,
  Duration: duration,
  FieldMask: fieldMask,
  Struct: ({ fields }) => fields ?? {},
  ListValue: ({ values }) => values ?? [],
  // A string "NaN" would pass for text.
  Value: (members) => (typeof members.number_value === 'string' ? undefined : (Object.values(members)[0] ?? null)),
  DoubleValue: wrapper(0),
  FloatValue: wrapper(0),
  Int32Value: wrapper(0),
  UInt32Value: wrapper(0),
  Int64Value: wrapper('0'),
  UInt64Value: wrapper('0'),
  BoolValue: wrapper(false),
  StringValue: wrapper(''),
  BytesValue: wrapper(''),
};

const BY_TYPE = new Map(Object.entries(FORMS).map(([name, form]) => [`google.protobuf.${name}`, form]));

export const ANY = 'google.protobuf.Any';
export const NULL_VALUE = 'google.protobuf.NullValue';

export function wellKnownJson(type: string, members: JsonObject): JsonValue {
  const json = BY_TYPE.get(type)?.(members);
  return json === undefined ? members : json;
}

/** The JSON of an Any that holds a message of the given type. */
export function anyJson(url: string, type: string, json: JsonValue): JsonObject {
  const special = type === ANY || BY_TYPE.has(type) || !isJsonObject(json);
  return special ? { '@type': url, value: json } : { '@type': url, ...json };
}
