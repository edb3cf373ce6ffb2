// Real clicks and keys keep their pace only while no other test wants the processor.

import TestRunner from "jest-runner";

export default class RunAlone extends TestRunner {
  isSerial = true;
}
