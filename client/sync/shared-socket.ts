import { splitAddress, withAddress } from '@parley/domain/wire/addressed.ts';
import { SUBPROTOCOL } from '@parley/domain/wire/frames.ts';
import { syncUrlOf, type Dial, type Network } from './socket.ts';

/** The one socket for all of a device's mailboxes, of which it may have hundreds. */
export function dialSharedSocket(network: Network): Dial {
  return (listener) => {
    const socket = new network.WebSocket(syncUrlOf(network), [SUBPROTOCOL]);
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }) => {
      const addressed = splitAddress(new Uint8Array(data));
      if (addressed) listener.onFrame(...addressed);
      else listener.onClose('malformed_frame');
    };
    socket.onclose = ({ reason }) => listener.onClose(reason);
    // A close always follows.
    socket.onerror = () => {};
    return {
      send: (address, frame) => socket.send(withAddress(address, frame) as Uint8Array<ArrayBuffer>),
      close: () => socket.close(),
    };
  };
}
