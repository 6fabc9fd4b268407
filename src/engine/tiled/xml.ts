// Turns Tiled's XML formats into the shape of its JSON ones, so that one reader serves both.
// The two mostly use the same names: attributes carry over as they are, and only child elements
// need rules.
import { XMLParser, XMLValidator, type ValidationError } from 'fast-xml-parser';
import { Problem, RESTORE } from './errors.ts';
import { checkNesting, type Fields } from './fields.ts';

/** As the parser gives it: `{ layer: [children], ':@': { attributes } }` or `{ '#text': text }`. */
type XmlNode = Record<string, unknown>;

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  ignorePiTags: true,
  ignoreDeclaration: true,
  trimValues: false,
  parseTagValue: false,
  jPath: false,
  // This is what switches on numbered entities, such as &#10;.
  htmlEntities: true,
  // A level of class properties takes two levels of tags, and may stand in the deepest group.
  maxNestedTags: Infinity,
  updateTag(tag, path) {
    if (typeof path !== 'string') checkNesting(path.getDepth() / 4, 'groups or properties');
    return tag;
  },
  // Cell data is long and mostly plain text, which is far quicker taken in one piece.
  stopNodes: ['*.data', '*.chunk'],
});

/** Cell data and plain objects: most of a large map, and well-formed if they match this. */
const PLAIN_XML = /[\d,]{24,}|<(?:object|tile)(?: \w+="[^"<\n]*"){0,16}\/>/g;

/** The parser alone would accept half a file. The validator is slow, so it skips what is plain. */
export function findFault(text: string): ValidationError['err'] | undefined {
  const result = XMLValidator.validate(text.replace(PLAIN_XML, ''));
  if (result === true) return undefined;
  // The validator reads on past a tag that lacks its end, and then blames a later line.
  const open = /<(\w+)[^<>]*</.exec(text);
  const line = open ? text.slice(0, open.index).split('\n').length : Infinity;
  if (!open || line > result.err.line) return result.err;
  return { ...result.err, line, msg: `The tag <${open[1]}> lacks its end, "/>" or ">".` };
}

function parse(text: string): XmlNode[] {
  try {
    return parser.parse(text) as XmlNode[];
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(`the XML cannot be read (${String(error)}). ${RESTORE}`);
  }
}

function tagOf(node: XmlNode): string {
  for (const key in node) if (key !== ':@') return key;
  return '';
}

function attributesOf(node: XmlNode): Fields {
  return (node[':@'] ?? {}) as Fields;
}

function textOf(nodes: XmlNode[]): string {
  return nodes.map((node) => node['#text'] ?? '').join('');
}

function append(parent: Fields, key: string, item: Fields): void {
  const list = parent[key];
  if (Array.isArray(list)) list.push(item);
  else parent[key] = [item];
}

function toFields(node: XmlNode, tag: string): Fields {
  const fields = attributesOf(node);
  const children = node[tag] as XmlNode[];
  if (tag === 'data' || tag === 'chunk') return addCells(fields, tag, textOf(children));
  for (const child of children) {
    const childTag = tagOf(child);
    if (childTag !== '#text') attach(fields, tag, toFields(child, childTag), childTag);
  }
  if (tag === 'text') fields.text = textOf(children);
  if (tag === 'property' || tag === 'item') {
    if (fields.type === 'list') fields.value = fields.items ?? [];
    else if (fields.type === 'class') fields.value = fields.properties ?? [];
    else fields.value ??= textOf(children); // Text of several lines stands inside the element.
  }
  return fields;
}

/** Cell data is plain text, or <chunk> elements, or one <tile> element for each cell. */
function addCells(fields: Fields, tag: string, content: string): Fields {
  if (!content.includes('<')) return Object.assign(fields, { data: content });
  const nodes = parse(`<cells>${content}</cells>`)[0].cells as XmlNode[];
  const chunks = nodes.filter((node) => tag === 'data' && 'chunk' in node);
  const gids = nodes.filter((node) => 'tile' in node).map((node) => attributesOf(node).gid ?? 0);
  if (chunks.length > 0) fields.chunks = chunks.map((node) => toFields(node, 'chunk'));
  else fields.data = gids.length > 0 ? gids : textOf(nodes);
  return fields;
}

/** Puts a child element where the JSON format has it. Unknown elements are left out. */
function attach(parent: Fields, parentTag: string, child: Fields, tag: string): void {
  switch (tag) {
    case 'object':
    case 'tileset':
      if (parentTag === 'template') parent[tag] = child;
      else append(parent, `${tag}s`, child);
      break;
    case 'layer':
    case 'objectgroup':
    case 'imagelayer':
    case 'group':
      child.type = tag === 'layer' ? 'tilelayer' : tag;
      if (parentTag === 'tile') parent.objectgroup = child;
      else append(parent, 'layers', child);
      break;
    case 'tile':
      append(parent, 'tiles', child);
      break;
    case 'property':
    case 'item':
    case 'frame':
    case 'SubTexture': // In the index of a sprite sheet.
      append(parent, 'items', child);
      break;
    case 'properties':
    case 'animation':
      parent[tag] = child.items;
      break;
    case 'data':
      Object.assign(parent, child);
      break;
    case 'image':
      parent.image = child.source ?? embeddedImage(child);
      parent.transparentcolor = child.trans;
      break;
    case 'polygon':
    case 'polyline':
      parent[tag] = splitPoints(String(child.points ?? ''));
      break;
    case 'ellipse':
    case 'capsule':
    case 'point':
      parent[tag] = true;
      break;
    case 'text':
    case 'tileoffset':
    case 'grid':
      parent[tag] = child;
  }
}

function embeddedImage({ format = 'png', data }: Fields): string | undefined {
  return typeof data === 'string' ? `data:image/${format};base64,${data.trim()}` : undefined;
}

function splitPoints(points: string): Fields[] {
  return (points.match(/\S+/g) ?? []).map((pair) => {
    const [x, ...rest] = pair.split(',');
    return { x, y: rest.join() };
  });
}

/** `text` must be well-formed. The root element's tag becomes `type`, as in JSON. */
export function xmlToFields(text: string): Fields {
  const root = parse(text).find((node) => tagOf(node) !== '#text') ?? { nothing: [] };
  return Object.assign(toFields(root, tagOf(root)), { type: tagOf(root) });
}
