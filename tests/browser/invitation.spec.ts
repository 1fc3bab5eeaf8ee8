import { button, inviteLink, kept, openRoom } from './support/room.ts';
import { expect, test } from './support/story.ts';

test('an invitation keeps the name, and says what it waits for', async ({ person }) => {
  const [ann, ben] = [await person(), await person()];
  await openRoom(ann, 'Ann');
  const link = await inviteLink(ann);
  await kept(ann);

  let isReachable = false;
  await ben.routeWebSocket(/\/sync\//, (socket) =>
    isReachable ? void socket.connectToServer() : socket.close(),
  );
  let sendRoomCode!: () => void;
  const roomCode = new Promise<void>((resolve) => (sendRoomCode = resolve));
  await ben.route(/\/room-[^/]*\.js$/, (route) => roomCode.then(() => route.continue()));
  await ben.goto(link, { waitUntil: 'commit' });
  await ben.getByLabel('Your name').fill('Ben');
  await expect(ben.getByRole('status')).toContainText('Joining needs a connection');

  isReachable = true;
  await ben.reload({ waitUntil: 'commit' });
  await expect(ben.getByLabel('Your name')).toHaveValue('Ben');
  await button(ben, 'Join').click();
  await expect(ben.getByText('Opening the room…')).toBeVisible();
  sendRoomCode();
  await expect(button(ben, '2 people')).toBeVisible();
});
