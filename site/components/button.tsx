import type { JSX } from "hono/jsx";
import { Icon, type IconName } from "../../shared/ui/components/icon.tsx";

export type ButtonProps = JSX.HTMLAttributes & { label: string; icon?: IconName };

/** Without `onClick`, the button is `aria-disabled`, which unlike `disabled` keeps the focus. */
export function Button({ label, icon, onClick, ...attributes }: ButtonProps) {
  const ariaDisabled = onClick ? undefined : "true";
  return (
    <button type="button" aria-disabled={ariaDisabled} onClick={(event) => onClick?.(event)} {...attributes}>
      {icon && <Icon name={icon} />}
      {label}
    </button>
  );
}

export function IconButton({ label, ...props }: ButtonProps) {
  return <Button {...props} label="" aria-label={label} title={label} />;
}
