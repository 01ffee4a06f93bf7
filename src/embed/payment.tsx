import './all-styles.ts';
import { type ReactNode, useState } from 'react';
import { Checkout, type Order } from 'usher-react';
import { Message } from '../ui/message.tsx';
import { Saved } from '../ui/saved.ts';
import { useWording } from '../ui/wording.ts';
import type { UsherElement } from './element.tsx';
import { purchaseOf } from './events.ts';

interface Props {
  readonly element: UsherElement;
  readonly holdId: string;
}

/** The checkout, which becomes the tickets. */
export default function Payment({ element, holdId }: Props): ReactNode {
  const { messages } = useWording();
  const [isBooked, setIsBooked] = useState(false);
  const backToSeats = (): void => element.goTo({ checkout: undefined });

  function notice(order: Order): void {
    setIsBooked(Boolean(order.booking));
    // A page that counts sales must not count this one again at each reload.
    const announced = new Saved(`usher:announced:${holdId}`, 'sessionStorage');
    if (!order.booking || isBooked || announced.read()) return;
    announced.write('yes');
    element.announce('usher-booking', purchaseOf(order.show.id, order));
  }

  const chooseAgain = (
    <button type="button" className="usher-button usher-primary" onClick={backToSeats}>
      {messages.chooseAgain}
    </button>
  );
  return (
    <Checkout
      holdId={holdId}
      onLoad={notice}
      onChangeSeats={backToSeats}
      notFound={
        <Message icon="ticket" title={messages.orderNotFound} actions={chooseAgain}>
          {messages.orderNotFoundHelp}
        </Message>
      }
    />
  );
}
