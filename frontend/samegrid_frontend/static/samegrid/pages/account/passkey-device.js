/** Asks the device to make or use a passkey. The API carries the bytes as base64url. */
import { say } from "../../shell/say.js";
import { InputError } from "../../shell/ui/buttons.js";

/** @import {Schemas} from "../../shell/net/types.js" */

export const browserHasPasskeys = () => "PublicKeyCredential" in window;

/** @param {string} text */
const bytesOf = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));

/** @param {ArrayBuffer} bytes */
const textOf = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/**
 * @param {string} id
 * @returns {PublicKeyCredentialDescriptor}
 */
const descriptorOf = (id) => ({ type: "public-key", id: bytesOf(id) });

/**
 * A browser does not tell a player who said no from a device that has no passkey.
 * @param {Promise<Credential | null>} asking
 * @param {string} failure
 */
async function credentialFrom(asking, failure) {
  try {
    return /** @type {PublicKeyCredential} */ (await asking);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const hasOne = error.name === "InvalidStateError";
    throw new InputError(hasOne ? say("This device already has a passkey for you.") : failure);
  }
}

/** @param {Schemas["NewPasskeyPrompt"]} prompt */
export async function makePasskey(prompt) {
  const { user_id, username } = prompt;
  const asking = navigator.credentials.create({
    publicKey: {
      challenge: bytesOf(prompt.challenge),
      rp: { id: prompt.host, name: "Samegrid" },
      user: { id: new TextEncoder().encode(user_id), name: username, displayName: username },
      pubKeyCredParams: prompt.algorithms.map((alg) => ({ type: "public-key", alg })),
      excludeCredentials: prompt.credential_ids.map(descriptorOf),
      authenticatorSelection: {
        residentKey: "required",
        requireResidentKey: true,
        userVerification: "required",
      },
      timeout: prompt.timeout_ms,
    },
  });
  const made = await credentialFrom(asking, say("No passkey was made. You can try again."));
  const response = /** @type {AuthenticatorAttestationResponse} */ (made.response);
  return {
    id: made.id,
    client_data: textOf(response.clientDataJSON),
    attestation: textOf(response.attestationObject),
  };
}

/**
 * @param {Schemas["PasskeyPrompt"]} prompt
 * @returns {Promise<Schemas["PasskeyAnswer"]>}
 */
export async function answerWithPasskey(prompt) {
  const asking = navigator.credentials.get({
    publicKey: {
      challenge: bytesOf(prompt.challenge),
      rpId: prompt.host,
      allowCredentials: prompt.credential_ids.map(descriptorOf),
      userVerification: "required",
      timeout: prompt.timeout_ms,
    },
  });
  const used = await credentialFrom(
    asking,
    say("No passkey was used. Try again, or use your password."),
  );
  const response = /** @type {AuthenticatorAssertionResponse} */ (used.response);
  return {
    id: used.id,
    client_data: textOf(response.clientDataJSON),
    authenticator_data: textOf(response.authenticatorData),
    signature: textOf(response.signature),
  };
}
