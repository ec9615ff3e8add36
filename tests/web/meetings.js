// A host and a guest meet within one page, in a browser that connects first and tells the page that
// the answer is set only afterwards, as a busy Chromium sometimes does. It ends when the guest has
// known the host in each of the `ways` that they can meet.

async () => {
  const { prototype } = RTCPeerConnection;
  const { setRemoteDescription } = prototype;
  const { get } = Object.getOwnPropertyDescriptor(prototype, "remoteDescription");
  Object.defineProperty(prototype, "remoteDescription", {
    get() {
      if (!this.isUntold) return get.call(this);
      // The page is told once it has asked in vain, with its channel open.
      const isOpen = channels.some((each) => each.peer === this && each.readyState === "open");
      if (isOpen) scheduler.postTask(() => this.tell());
      return null;
    },
  });
  prototype.setRemoteDescription = async function (his) {
    this.isUntold = his.type === "answer";
    const asked = new Promise((resolve) => (this.tell = resolve));
    await setRemoteDescription.call(this, his);
    if (!this.isUntold) return;
    await asked;
    this.isUntold = false;
    this.dispatchEvent(new Event("signalingstatechange"));
  };

  const { src } = document.querySelector("script[src$='main.js']");
  const names = ["door", "host-phone", "meeting", "keys", "pairing"];
  const parts = names.map((name) => import(new URL(`../net/friend/${name}.js`, src)));
  const own = Object.assign({}, ...(await Promise.all(parts)));
  const newDoor = async () => new own.Door("table", await own.newInvitation(), Boolean, Boolean);

  async function byCodes(door) {
    const offer = await own.offerAt(door);
    const { table, code } = own.readInvitation(offer.code);
    const answer = await own.answer(table, code);
    await offer.accept(answer.code);
    await answer.connected;
    return "codes";
  }

  /** The guest never tries again. Who makes the offer is a matter of chance. */
  function byRelay(door) {
    const { pin, secret } = door.invitation;
    const phone = new own.HostPhone(pin, secret, "");
    return new Promise((resolve) => {
      const meet = async (peer) => {
        await phone.try(peer);
        meeting.close();
        resolve(`the guest's ${peer.localDescription.type}`);
      };
      const meeting = new own.Meeting(secret, false, meet, () => true);
      for (const each of [door.meeting, meeting]) each.open();
    });
  }

  const closedEarly = (await newDoor()).meeting;
  const opening = closedEarly.open();
  closedEarly.close();
  await opening;
  globalThis.closedEarly = closedEarly;

  await navigator.mediaDevices.getUserMedia({ video: true });
  globalThis.ways = new Set();
  while (ways.size < 3) {
    const door = await newDoor();
    ways.add(await (ways.size ? byRelay : byCodes)(door));
    door.close();
  }
};
