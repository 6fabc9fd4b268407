// Writes a map from map.js in Tiled's XML format.
const toText = (value) => (typeof value === 'boolean' ? Number(value) : value);
const attributes = (item, names) =>
  names
    .split(' ')
    .map((name) => `${name}="${toText(item[name])}"`)
    .join(' ');

const image = ({ image, imagewidth, imageheight }) =>
  `  <image source="${image}" width="${imagewidth}" height="${imageheight}"/>`;

const tilesetLines = (tileset) => [
  ` <tileset ${attributes(tileset, 'firstgid name tilewidth tileheight tilecount columns')}>`,
  image(tileset),
  ' </tileset>',
];

const LAYER_LINES = {
  tilelayer: (layer) => [
    ` <layer ${attributes(layer, 'id name width height')}>`,
    `  <data encoding="csv">\n${layer.data.join()}\n</data>`,
    ' </layer>',
  ],
  objectgroup: (layer) => [
    ` <objectgroup ${attributes(layer, 'id name')}>`,
    ...layer.objects.map(
      (object) => `  <object ${attributes(object, 'id type gid x y width height')}/>`,
    ),
    ' </objectgroup>',
  ],
  imagelayer: (layer) => [
    ` <imagelayer ${attributes(layer, 'id name offsetx offsety parallaxx parallaxy repeatx repeaty')}>`,
    image(layer),
    ' </imagelayer>',
  ],
};

export function toTmx(map) {
  const format = attributes(map, 'version tiledversion orientation renderorder');
  const size = attributes(map, 'width height tilewidth tileheight');
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<map ${format} ${size} ${attributes(map, 'nextlayerid nextobjectid infinite')}>`,
    ...map.tilesets.flatMap(tilesetLines),
    ...map.layers.flatMap((layer) => LAYER_LINES[layer.type](layer)),
    '</map>\n',
  ].join('\n');
}
