// Where the lab starts: it shows the demo that the address names, or else the gallery.
import { showError } from '../engine/index.ts';
import { DEMOS } from './catalog.ts';
import { showGallery } from './gallery.ts';
import { Lab } from './kit/lab.ts';
import { showPage } from './kit/page.ts';

const wanted = new URLSearchParams(location.search).get('demo');
const demo = DEMOS.find(({ id }) => id === wanted);

if (demo) {
  const lab = new Lab(showPage(demo, DEMOS));
  try {
    await demo.start(lab);
    lab.run();
  } catch (error) {
    console.error(error);
    showError(error);
  }
} else {
  showGallery(DEMOS);
}
