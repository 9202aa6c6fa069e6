// What the browser tests show of Chromium, and WebKitGTK could do differently.
import { testDrawingOfLoss } from '../both/drawing.mjs';
import { testCopyAndPaste, testGameByKeys } from '../both/keys.mjs';
import { testChords, testFastClicks } from '../both/mouse.mjs';
import { testPages } from '../both/pages.mjs';
import { useDesktop } from './harness/desktop.mjs';

const desktop = useDesktop();

testChords(desktop);
testFastClicks(desktop);
testGameByKeys(desktop);
testCopyAndPaste(desktop);
testDrawingOfLoss(desktop);
testPages(desktop, 'light');
