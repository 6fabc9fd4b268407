// Custom properties: their types, and the defaults that their classes give them.
import { placed } from './errors.ts';
import {
  asBoolean,
  asColor,
  asFields,
  asList,
  asNumber,
  asText,
  checkNesting,
  isFields,
  type Fields,
} from './fields.ts';
import { resolveFile } from './files.ts';
import type { ClassDefaults, Described, Properties, PropertyValue } from './types.ts';

/** The file that is being read, and the classes that it may use. */
export interface Source {
  url: string;
  classes: ClassDefaults;
}

/** Shared by everything that has no properties, which on a large map is nearly everything. */
export const NO_PROPERTIES: Properties = Object.freeze({});

/** What a class can be given to, in the words of a project's `useAs`. */
export const CLASS_USES = ['map', 'layer', 'object', 'tile', 'tileset'] as const;
type ClassUse = (typeof CLASS_USES)[number];

/** As in Tiled, a class gives nothing to a kind of thing that it is not meant for. */
export function classDefaults(classes: ClassDefaults, name: string, use?: ClassUse): Properties {
  if (!name || !Object.hasOwn(classes, name)) return NO_PROPERTIES;
  return use && classes[notForKey(name)]?.[use] ? NO_PROPERTIES : classes[name];
}

/** The key in ClassDefaults that says which members are colours or files. A JSON map does not. */
export const memberTypesKey = (className: string): string => `${className} (member types)`;
/** The key in ClassDefaults that lists the kinds of thing that a class is not meant for. */
export const notForKey = (className: string): string => `${className} (not for)`;

/** Both sets of properties in one. Where they share a name, `over` wins. */
export function overlay(under: Properties, over: Properties): Properties {
  if (over === NO_PROPERTIES) return under;
  return under === NO_PROPERTIES ? over : { ...under, ...over };
}

/** The name, class and properties of a map, a layer or a tileset. */
export function readDescription(fields: Fields, source: Source, use: ClassUse): Described {
  const className = asText(fields.class, 'class');
  const defaults = { ...classDefaults(source.classes, className, use) };
  // Merely having one of these changes a layer, so a default must not give it to every layer.
  if (use === 'layer') {
    delete defaults.NoDraw;
    delete defaults.level;
  }
  const properties = { ...defaults, ...ownProperties(fields, source) };
  return { name: asText(fields.name, 'name'), className, properties };
}

/** The properties that are written in the file, without any defaults. */
export function ownProperties(owner: Fields, source: Source): Properties {
  if (owner.properties === undefined) return NO_PROPERTIES;
  const members = listMembers(owner.properties, asFields(owner.propertytypes, 'propertytypes'));
  return readMembers(members, NO_PROPERTIES, source, 0);
}

/** JSON has `{ name: value }` in place of a list inside class values, and everywhere before 1.2. */
function listMembers(members: unknown, types: Fields): Fields[] {
  if (!isFields(members)) return asList(members, 'properties');
  return Object.entries(members).map(([name, value]) => {
    const known = types[name];
    if (isFields(value)) return { name, value, type: 'class', memberTypes: known };
    return { name, value, type: typeof known === 'string' ? known : guessType(value) };
  });
}

/** Each item is `{ type, value }`, or in older JSON a bare value. */
export function listItems(list: unknown): Fields[] {
  if (!Array.isArray(list)) return asList(list, 'the value');
  return list.map((item: unknown) => (isFields(item) && 'value' in item ? item : { value: item }));
}

function guessType(value: unknown): string {
  if (Array.isArray(value)) return 'list';
  if (isFields(value)) return 'class';
  if (typeof value === 'number') return 'float';
  return typeof value === 'boolean' ? 'bool' : 'string';
}

function readMembers(
  members: Fields[],
  defaults: Properties,
  source: Source,
  depth: number,
): Properties {
  if (members.length === 0) return defaults;
  const entries = members.map((member): [string, PropertyValue] => {
    const name = asText(member.name, 'a property name');
    try {
      return [name, readValue(member, defaults[name], source, depth)];
    } catch (error) {
      throw depth === 0 ? placed(error, `property "${name}"`) : error;
    }
  });
  return overlay(defaults, Object.fromEntries(entries));
}

/** `inherited` is the default that the class around this property gives it. */
function readValue(
  property: Fields,
  inherited: PropertyValue | undefined,
  source: Source,
  depth: number,
): PropertyValue {
  checkNesting(depth, 'properties');
  const { value } = property;
  switch (property.type ?? guessType(value)) {
    case 'int':
    case 'float':
    case 'object':
      return asNumber(value, 'the value', 0, Infinity);
    case 'bool':
      return asBoolean(value, 'the value');
    case 'color':
      return asColor(value, 'the value') ?? '';
    case 'file': {
      const name = asText(value, 'the value');
      return name && resolveFile(name, source.url);
    }
    case 'list':
      return listItems(value).map((item) => readValue(item, undefined, source, depth + 1));
    case 'class': {
      const className = asText(property.propertytype ?? property.propertyType, 'propertytype');
      const defaults = isFields(inherited) ? inherited : classDefaults(source.classes, className);
      const types =
        property.memberTypes ?? classDefaults(source.classes, memberTypesKey(className));
      return readMembers(listMembers(value, asFields(types, 'types')), defaults, source, depth + 1);
    }
    default:
      return asText(value, 'the value');
  }
}
