// Reads the classes of a Tiled project. Tiled leaves a value out of a map when it equals its
// class's default, so without these the game would never see it.
import { locate, placed } from './errors.ts';
import { asList, asText, checkNesting, type Fields } from './fields.ts';
import { readJson } from './parse.ts';
import { CLASS_USES, classDefaults, listItems, memberTypesKey } from './properties.ts';
import { notForKey, ownProperties } from './properties.ts';
import type { ClassDefaults, Properties, PropertyValue } from './types.ts';

export function readClasses(projectFile: Uint8Array, url: string): ClassDefaults {
  const classes: ClassDefaults = {};
  const unread = new Map<string, Fields>();

  /** Adds a class after the classes that its members use. */
  function addClass(name: string, depth: number): void {
    const { members: written, useAs } = unread.get(name) ?? {};
    if (!unread.delete(name)) return;
    try {
      const members = asList(written, 'members');
      const types: Record<string, PropertyValue> = {};
      for (const member of members) {
        addClassesIn(member, depth + 1);
        const key = asText(member.name, 'a member name');
        if (member.type === 'color' || member.type === 'file') types[key] = member.type;
        if (member.type === 'class')
          types[key] = classDefaults(classes, memberTypesKey(classOf(member)));
      }
      classes[name] = fromPublic(ownProperties({ properties: members }, { url, classes }), url);
      if (Object.keys(types).length > 0) classes[memberTypesKey(name)] = types;
      const notFor = CLASS_USES.filter((use) => Array.isArray(useAs) && !useAs.includes(use));
      if (notFor.length > 0)
        classes[notForKey(name)] = Object.fromEntries(notFor.map((use) => [use, true]));
    } catch (error) {
      throw depth === 0 ? placed(error, `class "${name}"`) : error;
    }
  }

  function addClassesIn(member: Fields, depth: number): void {
    checkNesting(depth, 'classes');
    addClass(classOf(member), depth);
    if (member.type !== 'list') return;
    for (const item of listItems(member.value)) addClassesIn(item, depth + 1);
  }

  try {
    for (const type of asList(readJson(projectFile, url).propertyTypes, 'propertyTypes')) {
      if (type.type === 'class') unread.set(asText(type.name, 'a class name'), type);
    }
    for (const name of unread.keys()) addClass(name, 0);
    return classes;
  } catch (error) {
    throw locate(error, url);
  }
}

function classOf(member: Fields): string {
  return asText(member.propertyType ?? member.propertytype, 'propertyType');
}

/** Defaults ship with the game, so a file in public/ is named from there, and not from the disk. */
function fromPublic(defaults: Properties, projectUrl: string): Properties {
  if (!projectUrl.includes('://')) return defaults;
  const root = new URL('..', projectUrl).href;
  const shorten = (_name: string, value: unknown): unknown =>
    typeof value === 'string' && value.startsWith(root)
      ? value.slice(root.length).replace(/^public\//, '')
      : value;
  return JSON.parse(JSON.stringify(defaults), shorten) as Properties;
}
